package parts

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// splitFileName returns the name in a line such as ";--- a.ll" or "//--- b.c", or "".
func splitFileName(line string) string {
	rest, hasSlashes := strings.CutPrefix(line, "//")
	if !hasSlashes && line != "" {
		rest = line[1:]
	}
	name, isMarker := strings.CutPrefix(rest, "--- ")
	if !isMarker {
		return ""
	}
	return strings.TrimSpace(name)
}

// findSplitFile returns the parts of a test that are IR. Such a line may as well be
// a heading in a module, so one must name a .ll file, or the text mention the program.
func findSplitFile(text string) Split {
	var files []Part
	var sign Line
	for line := range Lines(text) {
		name := splitFileName(line.Text)
		if name == "" {
			continue
		}
		if files == nil {
			sign = line
		} else {
			last := &files[len(files)-1]
			last.Text = text[last.Start:line.Start]
		}
		files = append(files, partAfter(line, name))
		files[len(files)-1].Text = text[line.Next:]
	}
	namesModule := slices.ContainsFunc(files, func(file Part) bool { return path.Ext(file.Name) == ".ll" && !strings.Contains(file.Name, " ") })
	if files == nil || !namesModule && !strings.Contains(text, "split-file") {
		return Split{}
	}
	split := Split{Kind: SplitFile, Sign: sign}
	for _, file := range files {
		switch extension := path.Ext(file.Name); {
		case extension == ".mir":
			for _, inner := range findMIR(file.Text).Parts {
				file.Text, file.Start, file.Line = inner.Text, file.Start+inner.Start, file.Line+inner.Line-1
				split.Parts = append(split.Parts, file)
			}
		case extension == ".ll" || startsAsIR(file.Text):
			split.Parts = append(split.Parts, file)
		}
	}
	return split
}

func startsAsIR(text string) bool {
	for line := range Lines(text) {
		if line.hasCode() {
			return isTopLevel(line.content())
		}
	}
	return false
}

// findMIR returns the module that is the first YAML document of machine IR, as a block of indented lines.
func findMIR(text string) (split Split) {
	for line := range Lines(text) {
		switch content := line.content(); {
		case content == "":
		case split.Kind == MIR && (line.Text[0] == ' ' || line.Text[0] == '\t'):
		case split.Kind == MIR:
			split.Parts[0].Text = text[split.Parts[0].Start:line.Start]
			return split
		case content[0] == '#':
		case !strings.HasPrefix(content, "---"):
			return Split{}
		case strings.HasPrefix(strings.TrimLeft(content[len("---"):], " "), "|"):
			module := partAfter(line, "")
			module.Text = text[module.Start:]
			split = Split{Kind: MIR, Sign: line, Parts: []Part{module}}
		case strings.Contains(text, "\nname:"):
			return Split{Kind: MIR, Sign: line}
		default:
			return Split{}
		}
	}
	return split
}

// findJoined cuts a text before each ModuleID comment that follows the code of a module which has one too.
func findJoined(text string) (split Split) {
	current := Part{Heading: 1, Line: 1}
	end := func(offset int) {
		current.Name, current.Text = fmt.Sprint("module ", len(split.Parts)+1), text[current.Start:offset]
		split.Parts = append(split.Parts, current)
	}
	named, hasCode := false, false
	for line := range Lines(text) {
		if line.startsModule() && named && hasCode {
			if split.Kind == Plain {
				split.Kind, split.Sign = Joined, line
			}
			end(line.Start)
			current, hasCode = Part{Heading: line.Number, Start: line.Start, Line: line.Number}, false
		}
		named, hasCode = named || line.startsModule(), hasCode || line.hasCode()
	}
	if split.Kind == Joined {
		end(len(text))
	}
	return split
}
