title: My work
not_saved: Not saved
kept_here: What you change is saved in this browser as you go. To keep it elsewhere or hand it in, save it to a file.
refused: This browser does not let the lab store your work, so it will be gone when you close the page. Save it to a file from the menu on top.
full: This browser's storage is full, so your latest work is not stored. Save it to a file, or delete old experiments, from the menu on top.
entry: "{rows:# row|# rows} · {time}"
delete: Delete “{title}”
confirm_delete: Delete “{title}” from this browser? This cannot be undone.
save_file: Save all to a file
open_file: Open saved work
copy_link: Copy link
link: Link to this experiment
file_name: id3-lab-work
gone: This experiment's table is no longer in the browser's storage. Open the file again.
damaged: This saved work is damaged and cannot be opened. Use another copy of it.
not_work: This is not work saved by the lab. A table must be CSV, text, xlsx or ARFF.
newer: This was saved by a newer lab (format {format}). Open it there.
broken_link: This link is cut short or damaged. Copy the whole of it again.
no_such_table: This link is for the table “{table}”, which this lab does not have.
table_changed: This link edits a table that has since changed, so its edits no longer fit. Ask for the work as a file.
