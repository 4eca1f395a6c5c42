"""Who is in a book, and where each is named. `find.find_cast` runs these steps:

1. `candidates`: runs of capitalised words in the `story`, parsed into `names`.
2. `persons`: which of them are people, by their `cues` and the `lexicon`.
3. `linking`: which belong to one of the `people` in the `register`, by `gender`, `pet_names`,
   `claims` on a surname and `answers` to a name, all weighed on the book's `evidence`.
4. `narrators`: who the "I" is, if the book is in the `first_person`.
5. `corrections`: the user's cast, with its added `phrases`.
6. `mentions`: each place and its `character`, after `settling` the names that several share.

`meetings` then finds where characters appear together.
"""
