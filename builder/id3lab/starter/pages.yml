# Publishes the site that you built on your own computer. GitHub never needs your tables.
#   1. In the repository, choose Settings > Pages > Source > GitHub Actions.
#   2. Run `id3lab build`, and read its list of published columns: anyone will be able to read them.
#   3. Commit and push.
# 发布在本机生成的网站，无须把数据表交给 GitHub。
#   1. 在仓库中依次选择 Settings > Pages > Source > GitHub Actions。
#   2. 运行 `id3lab build`，核对它列出的公开列：任何人都能看到这些数据。
#   3. 提交并推送。
name: Publish the lab

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - name: Check that only the site was committed
        run: |
          if git -c core.quotePath=false ls-files | grep -iE '\.(csv|tsv|xlsx?|arff)$'; then
            echo "::error::Anyone who can see this repository can read the tables above. If they name students, make it private now: deleting a file leaves it in the history. 能访问本仓库的人都能看到上列数据表。若其中有学生信息，请立即把仓库设为私有：删除文件并不能清除历史记录。"
            exit 1
          fi
          if [ ! -f dist/site/index.html ]; then
            echo "::error::Run id3lab build, and commit dist/site. 请先运行 id3lab build，再提交 dist/site。"
            exit 1
          fi
      - uses: actions/configure-pages@v5
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site
      - id: deploy
        uses: actions/deploy-pages@v4
