package model

import (
	"fmt"
	"slices"
)

// Content is what the verifier lets a field of a node hold.
type Content struct {
	// Kinds, or for a tuple Items, is a set of kinds of metadata as a Go expression.
	Kinds Text   `yaml:"kinds"`
	Items Text   `yaml:"items"`
	What  string `yaml:"what"`
}

// Holding gives a field a Content in some releases.
type Holding struct {
	Entry
	Content string `yaml:"content,short"`
}

func (s *Spec) checkContents(l *loader) {
	for _, pair := range s.Metadata.Contents {
		content := pair.Value
		if (content.Kinds.Line == 0) == (content.Items.Line == 0) || content.What == "" {
			l.Errorf(pair.Key.Pos, "a content needs \"what\", and either \"kinds\" or \"items\"")
		}
		checkExpr(l, content.Kinds)
		checkExpr(l, content.Items)
	}
	for _, node := range s.Metadata.Nodes {
		for _, field := range node.Fields {
			for _, holding := range field.Value.Holds {
				if _, known := Lookup(s.Metadata.Contents, holding.Content); !known {
					l.Errorf(holding.Pos, "unknown content %q", holding.Content)
				}
			}
		}
	}
}

// overFields adds, for each check on "field" or "item", a copy for every field that has a content.
func (s *Spec) overFields(checks []*Check) []*Check {
	for _, check := range checks {
		items := slices.Contains(check.Subjects, Subject{Kind: "item"})
		if !items && !slices.Contains(check.Subjects, Subject{Kind: "field"}) {
			continue
		}
		for _, node := range s.Metadata.Nodes {
			for _, field := range node.Fields {
				for _, holding := range field.Value.Holds {
					if content, _ := Lookup(s.Metadata.Contents, holding.Content); !items || content.Items.Line != 0 {
						bound := *check
						bound.Releases &= node.Releases & field.Value.Releases & holding.Releases
						bound.Subjects, bound.Example = []Subject{{Kind: "node-kind", Key: node.Name}}, nil
						bound.Steps = append(content.steps(field.Value, items), check.Steps...)
						checks = append(checks, &bound)
					}
				}
			}
		}
	}
	return checks
}

// steps binds the variables of the subjects "field" and "item".
func (c *Content) steps(field *NodeField, items bool) []Step {
	bind := func(name, format string, args ...any) Step {
		return Step{[]string{name}, "=", Text{Pos: field.Pos, Value: fmt.Sprintf(format, args...)}}
	}
	steps := []Step{bind("field", "node.Ref(%d)", field.Slot), bind("name", "%q", field.Name)}
	switch {
	case items:
		once := Step{nil, "once", Text{Pos: field.Pos, Value: "field"}}
		each := Step{[]string{"_", "item"}, "in", Text{Pos: field.Pos, Value: "field.If(MDTuple).All()"}}
		hasItems := Step{nil, "if", Text{Pos: field.Pos, Value: "field.Len() > 0"}}
		return append(steps, hasItems, bind("what", "%q", c.What), Step{[]string{"kinds"}, "=", c.Items}, once, each)
	case c.Items.Line != 0:
		return append(steps, bind("what", "%q", "a tuple of "+c.What), bind("kinds", "MDTuple | MDNull"))
	}
	return append(steps, bind("what", "%q", c.What), Step{[]string{"kinds"}, "=", c.Kinds})
}
