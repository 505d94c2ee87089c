package model

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llvet/llvet/gen/internal/specfile"
)

// AttributeTable is attributes.yaml.
type AttributeTable struct {
	Forms    specfile.Map[ArgumentForm] `yaml:"forms"`
	Keywords []*Attribute               `yaml:"keywords"`
}

// ArgumentForm is a syntax for an attribute's argument, which runtime/parse reads.
type ArgumentForm struct {
	Sample string `yaml:"sample"`
	// Irregular marks a form that is not always in brackets.
	Irregular bool `yaml:"irregular"`
}

// Attribute is an attribute keyword.
type Attribute struct {
	Entry
	Keyword  string    `yaml:"keyword"`
	Code     int       `yaml:"code"`
	On       Words     `yaml:"on"`
	Argument *Argument `yaml:"argument"`
}

// Argument says in which releases an attribute takes an argument, and in which it may go without.
type Argument struct {
	Entry
	Form     string   `yaml:"form,short"`
	Optional Releases `yaml:"optional"`
}

// Words is a list of words, each of which a span of releases may follow, as in "return 21-".
type Words []Text

// Positions lists where an attribute may stand.
var Positions = []string{"function", "param", "return"}

// Split returns the word of an item of Words, and its span.
func Split(item Text) (word string, span Text) {
	word, item.Value, _ = strings.Cut(item.Value, " ")
	return word, item
}

// ReleasesOf returns the releases in which the list has a word.
func (s *Spec) ReleasesOf(list Words, word string) (releases Releases) {
	for _, item := range list {
		if name, span := Split(item); name == word {
			releases |= s.Span(span)
		}
	}
	return releases
}

func (w Words) check(l *loader, what string, known []string) {
	for _, item := range w {
		word, span := Split(item)
		if l.Span(span); !slices.Contains(known, word) {
			l.Errorf(item.Pos, "unknown %s %q", what, word)
		}
	}
}

func (s *Spec) loadAttributes(l *loader) {
	specfile.Load(l, "attributes.yaml", &s.Attributes)
	seen := specfile.Unique{}
	for _, attribute := range s.Attributes.Keywords {
		seen.Add(l, attribute.Pos, "attribute", attribute.Keyword)
		seen.Add(l, attribute.Pos, "code", strconv.Itoa(attribute.Code))
		s.Keywords.add(attribute.Keyword, attribute.Releases)
		if attribute.On.check(l, "position", Positions); attribute.Code == 0 || attribute.On == nil {
			l.Errorf(attribute.Pos, "attribute %s needs \"code\" and \"on\"", attribute.Keyword)
		}
		if argument := attribute.Argument; argument != nil {
			if _, known := Lookup(s.Attributes.Forms, argument.Form); !known {
				l.Errorf(argument.Pos, "unknown form %q", argument.Form)
			}
		}
	}
}
