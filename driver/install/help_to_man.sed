# Turns the output of `halfway --help` into sections of the manual page.
1d
/^$/d
s/\\/\\e/g
s/^(Commands|Options):$/.SH \U\1/
s/^ {2,6}([-a-z][^ ]*( --[^ ]+)?) {2,}/.TP\n.B \1\n/
s/^  ([a-z][^ ]* [A-Z]+)$/.TP\n.B \1/
s/^INPUT/.PP\nINPUT/
s/^ +//
s/-/\\-/g
