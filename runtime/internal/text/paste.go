package text

import (
	"strings"
	"unicode/utf8"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/parse"
)

// litter is something that editors, web pages and logs leave in IR, and that LLVM refuses.
type litter struct {
	start string
	// end is what closes it: "" for nothing, or "\n" for the end of the line.
	end           string
	message, help string
	// says is the phrase of its fix. mend returns the edits for one piece, or nil if that has no one way to mend it.
	says string
	mend func(source string, start, end int) []diag.Edit
}

var litters = [...]litter{
	{"\ufeff", "", "a byte-order mark is not part of the IR", "save the file as UTF-8 without one", "remove the mark", removed},
	{"\u00a0", "", "a no-break space (U+00A0) is not white space to LLVM", "replace it with a plain space", "write plain spaces", spaced},
	{"\xa0", "", "a no-break space (Latin-1) is not white space to LLVM", "replace it with a plain space", "write plain spaces", spaced},
	{"\u200b", "", "a zero-width space (U+200B) is not white space to LLVM", "remove it", "remove such spaces", removed},
	{"\x1b[", "m", "a terminal's colour code is not part of the IR", "save the output with colour turned off", "remove the colour codes", uncoloured},
	{"//", "\n", "`//` does not start a comment", "start a comment with `;`", "start comments with `;`", lineCommented},
	{"/*", "*/", "this release has no `/* */` comments", "start a comment with `;`", "start comments with `;`", blockCommented},
	{"```", "\n", "a Markdown fence is not part of the IR", "remove the line", "remove the fences", unfenced},
	{"~~~", "\n", "a Markdown fence is not part of the IR", "remove the line", "remove the fences", unfenced},
	{"*** IR Dump", "\n", "the banner of an IR dump is not part of the IR", "remove the line, or start it with `;`", "make the banners comments", bannerCommented},
	{"“", "”", "curly quotes do not make a string", `use straight quotes: "`, "write straight quotes", straightened},
}

// sweep reports the first of each kind of litter. It returns the source with all
// litter blanked out and every offset kept, so that the rest can be checked.
func sweep(source string, r release.Release) (swept string, findings []diag.Finding) {
	var clean []byte
	var faults diag.List
	var counts, index [len(litters)]int
	l := parse.Lexer{Source: source, Release: r}
	for l.Seek(0); l.Tok != token.End; {
		kind, end := litterAt(&l)
		if end == 0 {
			// The last byte of a character such as à is not a no-break space of Latin-1.
			_, size := utf8.DecodeRuneInString(l.Source[l.Start:])
			l.Seek(max(l.End, l.Start+size))
			continue
		}
		if clean == nil {
			clean = []byte(source)
		}
		counts[kind]++
		if counts[kind] == 1 {
			index[kind] = len(faults.Findings)
			finding := faults.Errorf(rule.StrayText, diag.Pos(l.Start), "%s", litters[kind].message)
			finding.Help = litters[kind].help
			finding.Mend(litters[kind].says)
			if litters[kind].start == "/*" && r.In(release.BlockComments) {
				finding.Message, finding.Help = "LLVM misses the end of a comment that has an even number of stars there", "end it with ` */`"
			}
		}
		fix := &faults.Findings[index[kind]].Fixes[0]
		edits := litters[kind].mend(source, l.Start, end)
		fix.Edits, fix.Safe = append(fix.Edits, edits...), fix.Safe && edits != nil
		if part := clean[l.Start:end]; litters[kind].start == "“" {
			copy(part, `  "`)
			copy(part[len(part)-len("”"):], `"  `)
		} else {
			copy(part, strings.Repeat(" ", len(part)))
		}
		l.Seek(end)
	}
	for kind, count := range counts {
		if count > 1 {
			faults.Findings[index[kind]].Note(0, diag.Format("the file has %d more", count-1))
		}
	}
	return string(clean), faults.Findings
}

// longestLitter bounds the search for what closes litter.
const longestLitter = 1 << 12

// litterAt returns the kind and the end of the litter that the token starts, or an end of 0.
func litterAt(l *parse.Lexer) (kind, end int) {
	if l.Tok != token.Bad && l.Tok != token.Star {
		return 0, 0
	}
	for kind, litter := range litters {
		if !strings.HasPrefix(l.Source[l.Start:], litter.start) {
			continue
		}
		from := l.Start + len(litter.start)
		if litter.end == "\n" {
			return kind, parse.LineEnd(l.Source, from)
		}
		if i := strings.Index(l.Source[from:min(len(l.Source), from+longestLitter)], litter.end); i >= 0 {
			return kind, from + i + len(litter.end)
		}
	}
	return 0, 0
}
