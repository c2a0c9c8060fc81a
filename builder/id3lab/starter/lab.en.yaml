## Your lab's settings. Preview them with `id3lab serve`; make the site with `id3lab build --zip`.
## To use an example, delete the "# " at the start of its lines. Indent with spaces, not tabs.
## Paths start from this file's folder. A text can be given once, or as {zh: 中文, en: English}.
format: 1

## Students' browsers keep their work under this id. If you change it, they start afresh.
id: LAB_ID

title: {zh: ID3 决策树实验室, en: ID3 Decision Tree Lab}

## The language until a reader chooses: zh or en. Without this line, the browser decides.
language: en

## The modules and the bundled datasets to show, in this order. Without these lines, all are shown.
# modules: [tree]
# datasets: [play_tennis, iris]

## Your tables. Everyone who has the site can read every published column.
## Names, student numbers and contact details are left out; each build lists what it publishes.
# tables:
#   - file: grades.csv            # or .xlsx, a folder, or a pattern such as tables/*.csv
#     title: Last term's results
#     description: Who passed, and what they had in common.
#     source: Class 3, 2024.
#     # sheet: Sheet1             # which sheet of a workbook
#     header: yes                 # whether the first row names the columns
#     target: passed              # the column to predict; otherwise the last
#     columns:
#       remarks:
#         publish: no             # keep it out of the site; yes publishes even an identifier
#       class:
#         kind: categorical       # or numeric
#         use: no                 # published, but the tree does not split on it
#       score:
#         bins: {cuts: [60, 80]}  # or {method: width, count: 3}; also frequency, entropy
#       attendance:
#         values: [low, high]     # their order
#       passed:
#         label: {zh: 是否及格, en: passed}
#         values:
#           no: {zh: 否, en: no}
#           yes: {zh: 是, en: yes}

## The table that opens first: one of your files, or a bundled dataset.
# first: grades.csv

## Your lessons, in Markdown, with $formulas$ and images from this computer.
# lessons:
#   - file: welcome.md            # a page of its own
#     title: Before you start
#     before: tree                # otherwise it comes last
#   - file: tree.md               # in place of a module's lesson
#     module: tree
