package manual

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/llvet/llvet/gen/internal/model"
)

// mostNamed is how many names a cell lists before it counts the rest.
const mostNamed = 24

// topic holds the releases of each thing of one sort.
type topic struct {
	title  string
	things map[string]model.Releases
}

type topics []topic

func (t *topics) add(title, name string, releases model.Releases) {
	i := slices.IndexFunc(*t, func(known topic) bool { return known.title == title })
	if i < 0 {
		i, *t = len(*t), append(*t, topic{title, map[string]model.Releases{}})
	}
	(*t)[i].things[name] |= releases
}

func collect(s *model.Spec) (t topics) {
	for _, kind := range s.Types.Kinds {
		t.add("types", kind.Kind, kind.Releases)
	}
	for _, form := range s.Forms {
		for _, op := range form.Ops {
			t.add("instructions", op.Key.Value, op.Value.Releases)
			t.add("constant expressions", op.Key.Value, op.Value.Constant)
			for _, flag := range op.Value.FlagWords {
				t.add("flags", op.Key.Value+" "+flag.Key.Value, flag.Value&op.Value.Releases)
			}
		}
	}
	for _, attribute := range s.Attributes.Keywords {
		t.add("attributes", attribute.Keyword, attribute.Releases)
	}
	for _, enum := range s.Enums {
		for _, value := range enum.Values {
			t.add("words", value.Key.Value, value.Value.Releases)
		}
	}
	for _, node := range s.Metadata.Nodes {
		t.add("metadata nodes", node.Name, node.Releases)
		for _, field := range node.Fields {
			// A field that comes and goes with its node is no news.
			if releases := field.Value.Releases & node.Releases; releases != node.Releases {
				t.add("metadata fields", node.Name+"."+field.Key.Value, releases)
			}
		}
	}
	for _, record := range s.TypeRecords.Records {
		t.add("type records", record.Record, record.Releases)
	}
	for _, group := range s.Intrinsics.Current {
		for _, intrinsic := range group.Intrinsics {
			t.add("intrinsics", intrinsic.Name, intrinsic.Releases)
		}
	}
	for _, rule := range s.Packs[0].Rules {
		t.add("rules", rule.ID, rule.AllReleases())
	}
	return t
}

func releases(s *model.Spec) string {
	var out strings.Builder
	out.WriteString("# What each release changed\n\nEach section compares a release with the one before. `llvet compat FILE` tells which of these changes matter to a file.\n")
	all := collect(s)
	for i, name := range slices.Backward(s.Supported[1:]) {
		before := model.Releases(1) << (len(s.Historic) + 1 + i)
		gains := func(set model.Releases) bool { return set&(before|before<<1) == before<<1 }
		loses := func(set model.Releases) bool { return gains(^set) }
		fmt.Fprintf(&out, "\n## LLVM %s\n\n| | added | removed |\n|---|---|---|\n", name)
		for _, t := range all {
			if added, removed := t.list(gains), t.list(loses); added+removed != "" {
				fmt.Fprintf(&out, "| %s | %s | %s |\n", t.title, added, removed)
			}
		}
		gap := "\n"
		for _, feature := range s.Features {
			if gains(feature.Releases) || loses(feature.Releases) {
				when := map[bool]string{true: "Now", false: "No longer"}[gains(feature.Releases)]
				fmt.Fprintf(&out, "%s- %s: %s\n", gap, when, cell(feature.Doc))
				gap = ""
			}
		}
	}
	return out.String()
}

func (t topic) list(changed func(model.Releases) bool) string {
	var names []string
	for _, name := range slices.Sorted(maps.Keys(t.things)) {
		if changed(t.things[name]) {
			names = append(names, "`"+name+"`")
		}
	}
	if len(names) > mostNamed {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:mostNamed], ", "), len(names)-mostNamed)
	}
	return strings.Join(names, ", ")
}
