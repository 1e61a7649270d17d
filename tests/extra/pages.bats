#!/usr/bin/env bats
# The documents in a real browser and in pdflatex.
load ../common

# Each run also fails on a console message or a request.
browser() {
    /usr/bin/python3 "$BATS_TEST_DIRNAME/browser.py" "$@"
}

# typeset_page FRAGMENT CLASS_OPTIONS
typeset_page() {
    printf '\\documentclass[%s]{article}\\usepackage{booktabs}\\begin{document}\\input{%s}\\end{document}\n' "$2" "$1" >paper.tex
    HOME=$PWD pdflatex -halt-on-error -interaction=nonstopmode paper.tex </dev/null
    run -1 grep -A3 -E 'Overfull|Missing character' paper.log
}

@test "the GPU's report filters, fits a phone, plots, and reads in the dark, in print and without script" {
    devinfo report --from "$RECORDED" -o r.html
    for check in filters fits plots colours without_script; do browser $check r.html; done
}

@test "the HTML appendix fits a phone, and a hostile name is text in both forms" {
    devinfo report --from "$RECORDED" --appendix -o a.html
    browser fits a.html
    hostile_report r.xml
    for form in --all --appendix; do
        devinfo report --from r.xml $form -o r.html
        browser shows r.html "$HOSTILE_TEXT"
    done
}

@test "pdflatex sets the appendix with no overfull line, its tables and method on one page" {
    devinfo report --from "$RECORDED" --appendix -o a.tex
    for options in twocolumn 12pt a4paper; do typeset_page a.tex $options; done
    contains "$(pdftotext -l 1 paper.pdf - | xargs -d '\n')" "or that is unknown."
    lacks "$(pdffonts paper.pdf)" "Type 3"
}

@test "pdflatex sets a hostile name as text, with no overfull line" {
    hostile_report r.xml
    devinfo report --from r.xml -o a.tex
    for options in twocolumn a4paper; do typeset_page a.tex $options; done
    text=$(pdftotext paper.pdf - | tr -d ' \n')
    for part in '<b>&amp;' '|a|b|\input{x}$#%' '*d*[e](f)--g' '[U+4E2D]'; do contains "$text" "$part"; done
}
