package model

import "github.com/llvet/llvet/gen/internal/specfile"

// AttributeTable is attributes.yaml.
type AttributeTable struct {
	Keywords []*Attribute `yaml:"keywords"`
}

// Attribute is an attribute keyword.
type Attribute struct {
	Entry
	Keyword string `yaml:"keyword"`
}

func (s *Spec) loadAttributes(l *loader) {
	specfile.Load(l, "attributes.yaml", &s.Attributes)
	seen := specfile.Unique{}
	for _, attribute := range s.Attributes.Keywords {
		seen.Add(l, attribute.Pos, "attribute", attribute.Keyword)
		s.Keywords.add(attribute.Keyword, attribute.Releases)
	}
}
