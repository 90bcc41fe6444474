name: bwrap
