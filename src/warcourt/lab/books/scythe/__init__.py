"""Makes Scythe's opening book. docs/study.md gives the method."""

from warcourt.lab.books.scythe.making import BookSearch

BOOK = BookSearch
