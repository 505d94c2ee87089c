package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/source"
	"github.com/llvet/llvet/runtime/verify"
)

// Renamable returns the token of the name at an offset and that name without its sigil, or why it cannot be renamed.
func (f *File) Renamable(offset int) (token Span, name string, err error) {
	mention, found := f.mentionAt(offset)
	if !found {
		return Span{}, "", errors.New("there is no name here")
	}
	old := f.names.All[mention.Name]
	if isReserved(old) {
		return Span{}, "", fmt.Errorf("LLVM gives %s its meaning by its name", spell(old))
	}
	return spanOf(mention.Span), old.Text, nil
}

func isReserved(name source.Name) bool {
	return name.Kind == source.GlobalName && strings.HasPrefix(name.Text, intrinsicPrefix)
}

// Rename returns the edits, in file order, that give the name at an offset a new one, which may be typed with
// its sigil and in quotes. If the old one is the number of a value, the later numbers close up.
func (f *File) Rename(ctx context.Context, offset int, typed string) ([]verify.Edit, error) {
	if _, _, err := f.Renamable(offset); err != nil {
		return nil, err
	}
	mention, _ := f.mentionAt(offset)
	old := f.names.All[mention.Name]
	name, err := newName(old, typed)
	if err != nil || name == old {
		return nil, err
	}
	if _, taken := f.names.Find(name); taken {
		return nil, fmt.Errorf("%s is already in use", spell(name))
	}
	changes := f.renumbering(old)
	changes[old] = name
	edits := slices.Concat(f.implicitEdits(mention.Name, name), f.commentEdits(old, changes))
	for from, to := range changes {
		edits = append(edits, f.mentionEdits(from, to)...)
	}
	slices.SortFunc(edits, func(a, b verify.Edit) int { return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.End, b.End)) })
	edits = joinTouching(edits)
	if err := f.checkEdits(ctx, edits); err != nil {
		return nil, err
	}
	return edits, nil
}

// newName reads what the user has typed for a name.
func newName(old source.Name, typed string) (source.Name, error) {
	name := old
	name.Text = strings.TrimPrefix(strings.TrimSpace(typed), sigils[old.Kind])
	number, err := strconv.ParseUint(name.Text, 10, 32)
	name.Numbered = err == nil
	if name.Numbered {
		name.Text = strconv.FormatUint(number, 10)
	}
	if text := name.Text; len(text) >= 2 && text[0] == '"' && text[len(text)-1] == '"' {
		name.Text = ir.Unescape(text[1 : len(text)-1])
	}
	onlyNumbered := old.Kind == source.NodeName || old.Kind == source.GroupName
	switch {
	case name == old:
	case name.Text == "":
		return name, errors.New("a name cannot be empty")
	case onlyNumbered && !name.Numbered:
		return name, fmt.Errorf("%s can only get another number", spell(old))
	case !onlyNumbered && name.Numbered:
		return name, errors.New("numbers are given in order, so choose a name")
	case isReserved(name):
		return name, errors.New("names that start with " + intrinsicPrefix + " are LLVM's own")
	}
	return name, nil
}

// renumbering returns the new numbers of the values that come after one that gives its number up.
func (f *File) renumbering(old source.Name) map[source.Name]source.Name {
	changes := map[source.Name]source.Name{}
	if !old.Numbered || old.Kind != source.LocalName && old.Kind != source.GlobalName {
		return changes
	}
	var peers []source.Name
	for _, name := range f.names.All {
		if name.Numbered && name.Kind == old.Kind && name.Function == old.Function {
			peers = append(peers, name)
		}
	}
	if body := f.m.Value(old.Function).AsGlobal().Body(); body != nil {
		for _, v := range f.numberedLocals(body) {
			peers = append(peers, f.m.NameOf(v))
		}
	}
	for global := range f.m.AllGlobals() {
		if old.Kind == source.GlobalName && global.Name() == "" {
			peers = append(peers, f.m.NameOf(global.Value))
		}
	}
	// Where numbers may have gaps, one that is only counted follows the one before, so the gap before the old one closes too.
	freed, below := numberOf(old), int64(-1)
	for _, peer := range peers {
		if numberOf(peer) < freed {
			below = max(below, numberOf(peer))
		}
	}
	for _, peer := range peers {
		if numberOf(peer) > freed {
			moved := peer
			moved.Text = strconv.FormatInt(numberOf(peer)-(freed-below), 10)
			changes[peer] = moved
		}
	}
	return changes
}

// numberOf returns that of a numbered name. One that is too large counts as the largest.
func numberOf(name source.Name) int64 {
	number, _ := strconv.ParseInt(name.Text, 10, 64)
	return number
}

func (f *File) mentionEdits(from, to source.Name) (edits []verify.Edit) {
	index, mentioned := f.names.Find(from)
	if !mentioned {
		return nil
	}
	for _, mention := range f.names.Of(index) {
		edit := verify.Edit{Start: int(mention.Start), End: int(mention.End), Text: spell(to)}
		if f.m.Source[mention.End-1] == ':' {
			edit.Text = bare(to) + ":"
		}
		edits = append(edits, edit)
	}
	return edits
}

// implicitEdits writes out what has relied on the old name without spelling it: a definition that was only counted, or a bare `comdat`.
func (f *File) implicitEdits(index uint32, name source.Name) []verify.Edit {
	old, v := f.names.All[index], f.value(index)
	insert := func(at int, text string) []verify.Edit { return []verify.Edit{{Start: at, End: at, Text: text}} }
	if v.Exists() && !f.m.IsNameWritten(v) {
		hint := f.definitionOf(v, name)
		if line := f.lineStart(int(v.Pos())); v.IsBlock() && strings.TrimSpace(f.text[line:v.Pos()]) == "" {
			return insert(line, hint.Text+f.lineBreakBefore(line))
		}
		if hint.Follows {
			return insert(hint.Offset, " "+hint.Text)
		}
		return insert(hint.Offset, hint.Text+" ")
	}
	if old.Numbered || old.Kind != source.GlobalName && old.Kind != source.ComdatName {
		return nil
	}
	word, isBare := f.bareComdat(f.m.Lookup(old.Text))
	if !isBare {
		return nil
	}
	comdat := source.Name{Kind: source.ComdatName, Text: old.Text}
	if old.Kind == source.ComdatName {
		comdat = name
	}
	return insert(word.End, "("+spell(comdat)+")")
}

// lineBreakBefore returns the one that ends the line before a line.
func (f *File) lineBreakBefore(line int) string {
	if strings.HasSuffix(f.text[:line], "\r\n") {
		return "\r\n"
	}
	return f.text[line-1 : line]
}

// oldLabel is the comment that older releases print for a numbered block.
const oldLabel = "; <label>:"

// commentEdits keeps the printer's comments on blocks true.
func (f *File) commentEdits(old source.Name, changes map[source.Name]source.Name) (edits []verify.Edit) {
	if old.Kind != source.LocalName {
		return nil
	}
	respelled := map[string]string{}
	for from, to := range changes {
		respelled[bare(from)] = bare(to)
	}
	blockName := regexp.MustCompile(`(?:%|` + oldLabel + `)("[^"]*"|[-$.\w]+)`)
	for t := range f.Tokens(f.statement(old.Function)) {
		comment := f.text[t.Start:t.End]
		if t.Kind != Comment || !strings.HasPrefix(comment, oldLabel) && !strings.HasPrefix(comment, "; preds = ") {
			continue
		}
		for _, match := range blockName.FindAllStringSubmatchIndex(comment, -1) {
			if text, changed := respelled[comment[match[2]:match[3]]]; changed {
				edits = append(edits, verify.Edit{Start: t.Start + match[2], End: t.Start + match[3], Text: text})
			}
		}
	}
	return edits
}

// joinTouching makes one edit of those that touch, whose order an editor might get wrong.
func joinTouching(edits []verify.Edit) (joined []verify.Edit) {
	for _, edit := range edits {
		if last := len(joined) - 1; last >= 0 && joined[last].End == edit.Start {
			joined[last].End = edit.End
			joined[last].Text += edit.Text
		} else {
			joined = append(joined, edit)
		}
	}
	return joined
}

// checkEdits refuses those that would make LLVM refuse a file that it accepts.
func (f *File) checkEdits(ctx context.Context, edits []verify.Edit) error {
	if !f.verdict.Accepted() {
		return nil
	}
	report := verify.String(ctx, "", verify.Edited(f.text, edits), verify.Options{Release: f.m.Release, MaxDiagnostics: 1})
	if report.Verdict.Accepted() {
		return nil
	}
	return cmp.Or(ctx.Err(), errors.New("LLVM would refuse the result: "+report.Diagnostics[0].Message))
}
