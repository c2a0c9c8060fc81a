title: 代码引擎
tabs:
  read: 阅读与运行
  write: 手写ID3
  rival: 对比 scikit-learn
run: 运行
stop: 停止
reset: 重置
earlier: 历史版本
restore: 恢复此版本
editor: Python 代码。先按 Esc 再按 Tab 可离开编辑器。
output: 程序的输出
output_cut: 输出过长，只显示前 {most} 个字符。
starting: 正在启动 Python…
running: 正在运行…
stopped: 已停止，代码保持原样。
crashed: Python 意外中止（{detail}）。代码没有丢失，可以重新运行。
trace: 单步执行
replay: 从头回放
over: 逐过程
back_over: 逐过程后退
out: 跳出函数
next_node: 下一结点
stack: 调用栈
variables: 变量
program: 主程序
returns: 返回值
invitation: 运行程序，画出它生成的树；或者单步执行，看这棵树怎样随着每一行代码长出来。
no_root: 还没有生成结点。
failed: 程序在生成树之前出错了，原因见输出。
