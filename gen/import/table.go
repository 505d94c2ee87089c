package main

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/llvet/llvet/gen/internal/model"
)

// group is what the intrinsics of one entry of a spec file share.
type group struct{ target, signature, attributes string }

type intrinsic struct {
	group
	name string
}

// table holds the releases in which each intrinsic has each signature.
type table map[intrinsic]model.Releases

func tableOf(spec *model.Spec) table {
	all := table{}
	for _, g := range spec.Intrinsics.Current {
		shared := group{strings.TrimSuffix(path.Base(g.Pos.File), ".yaml"), g.Signature.Value, g.Attributes}
		for _, one := range g.Intrinsics {
			all[intrinsic{shared, one.Name}] = one.Releases & spec.SupportedSet()
		}
	}
	return all
}

func (t table) replace(release model.Releases, found []intrinsic) {
	for one := range t {
		t[one] &^= release
	}
	for _, one := range found {
		t[one] |= release
	}
}

// files returns the text of each target's file. Entries are in the order of their first names.
func (t table) files(spec *model.Spec) map[string]string {
	var order []group
	names := map[group]map[model.Releases][]string{}
	texts := map[string][]byte{}
	for _, one := range slices.SortedFunc(maps.Keys(t), func(a, b intrinsic) int {
		return cmp.Or(cmp.Compare(a.name, b.name), cmp.Compare(t[a], t[b]))
	}) {
		if texts[one.target] == nil {
			texts[one.target] = []byte("# Written by gen/import; docs/spec.md describes the notation.\n")
		}
		if t[one] == 0 {
			continue
		}
		if names[one.group] == nil {
			order, names[one.group] = append(order, one.group), map[model.Releases][]string{}
		}
		names[one.group][t[one]] = append(names[one.group][t[one]], one.name)
	}
	for _, g := range order {
		text := fmt.Appendf(texts[g.target], "- signature: %s\n", g.signature)
		if g.attributes != "" {
			text = fmt.Appendf(text, "  attributes: %s\n", g.attributes)
		}
		text = append(text, "  names:\n"...)
		for _, releases := range slices.Sorted(maps.Keys(names[g])) {
			text = fmt.Appendf(text, "    %s:%s\n", span(spec, releases), fold(names[g][releases]))
		}
		texts[g.target] = text
	}
	files := map[string]string{}
	for target, text := range texts {
		files[target] = string(text)
	}
	return files
}

// span spells a set, open at each end of the supported releases that it reaches.
func span(spec *model.Spec, set model.Releases) string {
	supported := spec.SupportedSet()
	oldest := supported & -supported
	newest := (supported + oldest) >> 1
	if set&oldest != 0 {
		set |= oldest - 1
	}
	if set&newest != 0 {
		set |= -newest
	}
	return set.Spell(spec.ReleaseNames())
}

// fold writes words as a YAML scalar of short lines.
func fold(words []string) string {
	var text strings.Builder
	width := 0
	for _, word := range words {
		if width > 0 && width+len(word) > 120 {
			text.WriteString("\n     ")
			width = 0
		}
		text.WriteString(" " + word)
		width += 1 + len(word)
	}
	return text.String()
}
