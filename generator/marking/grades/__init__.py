"""What leaves poda once an exam is marked: spreadsheets, Moodle's files, returned exams and the report."""
