"""Problems outside a class's exam: the booklet, the practice page and one solved problem."""
