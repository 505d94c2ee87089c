package text

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/language"
)

// The functions below mend the piece of litter from start up to end.

func removed(_ string, start, end int) []diag.Edit { return []diag.Edit{diag.Splice(start, end, "")} }

func spaced(_ string, start, end int) []diag.Edit { return []diag.Edit{diag.Splice(start, end, " ")} }

func uncoloured(source string, start, end int) []diag.Edit {
	if strings.Trim(source[start+len("\x1b["):end-len("m")], "0123456789;") != "" {
		return nil
	}
	return removed(source, start, end)
}

func lineCommented(_ string, start, _ int) []diag.Edit {
	return []diag.Edit{diag.Splice(start, start+len("//"), ";")}
}

// blockCommented starts each line of a comment with a semicolon, unless IR follows on the last.
func blockCommented(source string, start, end int) []diag.Edit {
	if after := strings.TrimLeft(source[end:], " \t"); after != "" && !strings.ContainsRune("\r\n;", rune(after[0])) {
		return nil
	}
	edits := []diag.Edit{diag.Insert(start, "; ")}
	for i := start; i < end; i++ {
		if source[i] == '\n' || source[i] == '\r' && source[i+1] != '\n' {
			edits = append(edits, diag.Insert(i+1, "; "))
		}
	}
	return edits
}

// unfenced removes a fence with its line, if that holds no more than the name of a language.
func unfenced(source string, start, end int) []diag.Edit {
	if tag := strings.TrimLeft(source[start:end], "`~"); len(strings.Fields(tag)) > 1 || strings.ContainsAny(tag, ":%@") {
		return nil
	}
	if start == 0 || source[start-1] == '\n' {
		rest := strings.TrimPrefix(strings.TrimPrefix(source[end:], "\r"), "\n")
		end = len(source) - len(rest)
	}
	return removed(source, start, end)
}

func bannerCommented(_ string, start, _ int) []diag.Edit {
	return []diag.Edit{diag.Insert(start, "; ")}
}

func straightened(source string, start, end int) []diag.Edit {
	if strings.ContainsAny(source[start:end], "\"\r\n") {
		return nil
	}
	return []diag.Edit{diag.Splice(start, start+len("“"), `"`), diag.Splice(end-len("”"), end, `"`)}
}

// doubtSweeping makes guesses of the fixes of litter if the rest of the text cannot be read: what looks like
// litter may then be part of a string whose quotes are amiss. A text of another language, such as a
// scanner for flex, whose name ends in .ll too, gets no fixes.
func doubtSweeping(litter, rest []diag.Finding, swept string) {
	if slices.ContainsFunc(litter, func(f diag.Finding) bool { return !f.Fixes[0].Safe }) {
		// IR may have been swept away with it.
		dropFixes(rest)
	}
	isUnread := func(f diag.Finding) bool {
		return (f.Rule == rule.Syntax || f.Rule == rule.StrayText) && (f.Fixes == nil || !f.Fixes[0].Safe)
	}
	switch {
	case !language.HasIR(swept):
		dropFixes(litter)
	case slices.ContainsFunc(rest, isUnread):
		for i := range litter {
			fix := &litter[i].Fixes[0]
			startsFile := len(fix.Edits) == 1 && fix.Edits[0].Start == 0
			fix.Safe = fix.Safe && startsFile
		}
	}
}

func dropFixes(findings []diag.Finding) {
	for i := range findings {
		findings[i].Fixes = nil
	}
}
