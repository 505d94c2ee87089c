package link

import (
	"strings"

	rules "github.com/llvet/llvet/generated/packs/link"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/symbols"
)

func (s *summarizer) flag(node ir.Metadata) {
	switch value := node.At(2); {
	case rules.IsRequirement(node):
		required := &symbols.Requirement{Key: strings.Clone(value.At(0).Text()), Value: s.flagValue(value.At(1))}
		s.place(&required.Place, node.Pos())
		s.summary.Requirements = append(s.summary.Requirements, required)
	case node.Len() == 3:
		flag := &symbols.Flag{Key: strings.Clone(node.At(1).Text()), Behavior: rules.MergedBy(node), Value: s.flagValue(value), Number: value.Uint()}
		flag.Value.Text = rules.MergedValue(node, flag.Value.Text)
		for i := 0; rules.Appends(flag) && i < value.Len(); i++ {
			flag.Elements = append(flag.Elements, s.flagValue(value.At(i)))
		}
		s.place(&flag.Place, node.Pos())
		s.summary.Flags = append(s.summary.Flags, flag)
	}
}

// compareFlags merges the flags in order, as a linker does, and then holds the result to the requirements.
func compareFlags(modules []*module) {
	merged := map[string]*symbols.Flag{}
	// holders counts the modules that have each key, and flagged those that have any.
	holders, flagged := map[string]int{}, 0
	for _, m := range modules {
		for _, flag := range m.Flags {
			holders[flag.Key]++
			if kept := merged[flag.Key]; kept != nil {
				rules.CheckFlag(&m.faults, m.Module, flag, kept)
				merge(kept, flag)
			} else {
				merged[flag.Key] = new(*flag)
			}
		}
		flagged += min(len(m.Flags), 1)
	}
	for key, flag := range merged {
		if holders[key] < flagged {
			flag.Value.Text = rules.ValueWhereMissing(flag)
		}
		if holders[key] > 1 && rules.Appends(flag) {
			flag.Value.Text = rules.AppendedValue(flag, keptElements(flag))
		}
	}
	for _, m := range modules {
		for _, required := range m.Requirements {
			if flag := merged[required.Key]; flag != nil {
				rules.CheckRequirement(&m.faults, m.Module, required, flag)
			}
		}
	}
}

// merge changes a flag by a later one of its key.
func merge(kept, later *symbols.Flag) {
	behavior := rules.MergedBehavior(later, kept)
	if rules.FlagPrevails(later, kept) {
		*kept = *later
	} else if rules.Appends(kept) {
		kept.Place, kept.Elements = later.Place, append(kept.Elements, later.Elements...)
	}
	kept.Behavior = behavior
}

func keptElements(flag *symbols.Flag) (texts []string) {
	seen := map[string]bool{}
	for _, element := range flag.Elements {
		if !rules.DropsRepeats(flag) || !seen[element.Text] {
			texts = append(texts, element.Text)
		}
		seen[element.Text] = !element.IsUnique
	}
	return texts
}
