title: ID3 决策树实验室
language: 中文
no_script: 这里只有讲义。交互图形需要启用 JavaScript，并且本页旁边要有 assets 文件夹；如果是在压缩包里直接打开的，请先解压。
modules: 模块
licences: 许可与致谢
lesson: 讲义
to_lesson: 阅读讲义
dataset: 数据集
dataset_entry: "{title} · {rows} 个样本"
own_table: 打开表格
data: 数据
notes: 有 {notes} 条关于表格读取方式的说明
pasted: 粘贴的表格
blank: 新建表格
blank_attribute: 属性{number}
blank_target: 类别
no_tree: 还不能构建决策树
to_data: 编辑表格
stays_here: 你的表格只在本浏览器中读取，不会上传。
drop: 松开鼠标，用这张表构建决策树
undo: 撤销
redo: 重做
theme: 切换深浅色
dismiss: 关闭
cancel: 取消
waiting: Python 正在启动，就绪后会自动继续。
working: Python 正在计算……
failure: 这一步未能完成（{detail}）。请重试，或刷新页面。
in_file: "{file}：{message}"
identifier_left_out: 只用来标识样本的列默认不参与划分，否则 ID3 会选中它，却学不到任何规律。
identifier_used: 按标识列划分，每个样本可以独占一个叶结点，对新样本却毫无帮助。
use_column: 使用“{name}”
python:
  starting: Python 正在启动……
  ready: Python 已就绪
  failed: Python 未能启动，内置数据集仍可查看。
  retry: 重试
