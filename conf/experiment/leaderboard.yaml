# @package _global_
# The paper's eleven designer and harness pairs, which conf/designer/ lists:
#   ldb -m experiment=leaderboard 'designer=glob(*)'
defaults:
  - paper
  - /designer: ???
