title: 我的实验
not_saved: 未保存
kept_here: 你的改动会随时保存在本浏览器中。如需备份或提交作业，请保存为文件。
refused: 浏览器不允许保存数据，关闭页面后实验将会丢失。请在顶部菜单中将其保存为文件。
full: 浏览器的存储空间已满，最近的改动未能保存。请在顶部菜单中将其保存为文件，或删除不用的实验。
entry: "{rows} 个样本 · {time}"
delete: 删除“{title}”
confirm_delete: 要从本浏览器中删除“{title}”吗？删除后无法恢复。
save_file: 全部保存为文件
open_file: 打开实验文件
copy_link: 复制链接
link: 本实验的链接
file_name: 决策树实验
gone: 浏览器中已找不到这个实验的表格，请重新打开原文件。
damaged: 保存的实验已损坏，无法打开。请换一份副本再试。
not_work: 这不是本实验室保存的实验文件。表格请使用 CSV、文本、xlsx 或 ARFF 格式。
newer: 这是较新版本的实验室保存的（格式 {format}），请用新版本打开。
broken_link: 链接不完整或已损坏，请重新复制完整的链接。
no_such_table: 链接指向的数据集“{table}”不在本实验室中。
table_changed: 生成链接之后数据集已有变动，链接中的修改无法再对应。请改用实验文件。
