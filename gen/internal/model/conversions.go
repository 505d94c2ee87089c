package model

import (
	"regexp"
	"slices"

	"github.com/llvet/llvet/gen/internal/specfile"
)

// Fallback is what the releases before and after an entry's own get in its place: "drop", or another entry of its table.
type Fallback struct {
	Before Text `yaml:"before"`
	After  Text `yaml:"after"`
}

// ConversionTable is the folder conversions.
type ConversionTable struct {
	Spellings        []*AttributeSpelling   `yaml:"spellings"`
	Memory           []specfile.Map[uint64] `yaml:"memory"`
	Locations        specfile.Map[uint64]   `yaml:"locations"`
	DenormalKeys     []string               `yaml:"denormal-keys"`
	DenormalModes    []string               `yaml:"denormal-modes"`
	Pointees         []Text                 `yaml:"pointees"`
	FunctionTables   specfile.Map[int]      `yaml:"function-tables"`
	Hints            []Text                 `yaml:"hints"`
	NamedAttachments []Text                 `yaml:"named-attachments"`
	Reshaped         specfile.Map[[]string] `yaml:"reshaped"`
	Bundles          specfile.Map[Releases] `yaml:"bundles"`
	Assumptions      specfile.Map[Releases] `yaml:"assumptions"`
	Layouts          []*AddedLayout         `yaml:"layouts"`
	Operations       []*Conversion
}

// AttributeSpelling is an attribute with the one that said the same in some releases.
type AttributeSpelling struct {
	Entry
	Now    SpeltAttribute `yaml:"now"`
	Was    SpeltAttribute `yaml:"was"`
	OneWay bool           `yaml:"one-way"`
}

// SpeltAttribute is a keyword with its number, or a key with its value.
type SpeltAttribute struct {
	Keyword Text   `yaml:"keyword"`
	Number  uint64 `yaml:"number"`
	Key     string `yaml:"key"`
	Value   string `yaml:"value"`
}

// AddedLayout is some items that the data layouts of some architectures have gained.
type AddedLayout struct {
	Entry
	Items         []string `yaml:"items"`
	Architectures []string `yaml:"architectures"`
}

// Conversion says what stands for an instruction or a call of an intrinsic.
type Conversion struct {
	Entry
	Op        string   `yaml:"op"`
	Names     []string `yaml:"names"`
	Count     int      `yaml:"count"`
	Scalar    bool     `yaml:"scalar"`
	IEEE      bool     `yaml:"ieee"`
	Loses     string   `yaml:"loses"`
	Becomes   string   `yaml:"becomes"`
	Function  string   `yaml:"function"`
	Arguments []Text   `yaml:"arguments"`
	Aligns    struct {
		By        int   `yaml:"by"`
		Arguments []int `yaml:"arguments"`
	} `yaml:"aligns"`
	OnAllocas bool   `yaml:"on-allocas"`
	Returns   *int   `yaml:"returns"`
	IR        string `yaml:"ir"`
	Reduce    string `yaml:"reduce"`
	Pointer   *struct {
		Argument int `yaml:"argument"`
		To       int `yaml:"to"`
	} `yaml:"pointer"`
}

var convertedArgument = regexp.MustCompile(`^(\d+|i\d+ -?\d+|align( \d+)+)$`)

func (s *Spec) loadConversions(l *loader) {
	table := &s.Conversions
	specfile.Load(l, "conversions/module.yaml", table)
	specfile.Load(l, "conversions/operations.yaml", &table.Operations)
	keywords := slices.Clone(table.Pointees)
	for _, spelling := range table.Spellings {
		keywords = append(keywords, spelling.Now.Keyword, spelling.Was.Keyword)
	}
	for _, effect := range slices.Concat(table.Memory...) {
		keywords = append(keywords, effect.Key)
	}
	for _, keyword := range keywords {
		if keyword.Value != "" && s.Attribute(keyword.Value) == nil {
			l.Errorf(keyword.Pos, "unknown attribute %q", keyword.Value)
		}
	}
	for _, location := range table.Locations {
		if !has(s.Enum("Location").Values, location.Key.Value) {
			l.Errorf(location.Key.Pos, "unknown kind of memory %q", location.Key.Value)
		}
	}
	for _, name := range slices.Concat(table.Hints, table.NamedAttachments) {
		if !has(s.Printing.Attachments, name.Value) {
			l.Errorf(name.Pos, "unknown attachment %q", name.Value)
		}
	}
	for _, conversion := range table.Operations {
		s.checkConversion(l, conversion)
	}
	s.checkFallbacks(l)
}

func has[T any](pairs specfile.Map[T], key string) bool {
	_, found := Lookup(pairs, key)
	return found
}

// OpByWord returns the opcode of that keyword, or nil.
func (s *Spec) OpByWord(word string) *Op {
	return find(s.Ops(), func(op *Op) bool { return op.Word == word })
}

func (s *Spec) checkConversion(l *loader, c *Conversion) {
	switch {
	case (c.Op == "") == (c.Names == nil):
		l.Errorf(c.Pos, "a conversion needs either \"op\" or \"names\"")
	case c.Op != "" && (s.OpByWord(c.Op) == nil || c.Becomes != "" && s.OpByWord(c.Becomes) == nil):
		l.Errorf(c.Pos, "unknown opcode")
	case c.Becomes+c.Function+c.IR+c.Reduce+c.Loses == "" && c.Arguments == nil && c.Returns == nil && c.Pointer == nil:
		l.Errorf(c.Pos, "this conversion does not say what to do")
	}
	for _, argument := range c.Arguments {
		if !convertedArgument.MatchString(argument.Value) {
			l.Errorf(argument.Pos, "an argument is a place such as 0, a constant such as i64 -1, or align and some places")
		}
	}
}

// checkFallbacks refuses a "before" or an "after" that names nothing.
func (s *Spec) checkFallbacks(l *loader) {
	check := func(f Fallback, exists func(string) bool) {
		for _, instead := range []Text{f.Before, f.After} {
			if instead.Value != "" && instead.Value != "drop" && !exists(instead.Value) {
				l.Errorf(instead.Pos, "%q cannot stand in for this entry", instead.Value)
			}
		}
	}
	nothing := func(string) bool { return false }
	for _, attribute := range s.Attributes.Keywords {
		check(attribute.Fallback, nothing)
	}
	for _, flag := range s.Flags {
		check(flag.Value.Fallback, nothing)
	}
	for _, enum := range s.Enums {
		for _, value := range enum.Values {
			check(value.Value.Fallback, func(word string) bool { return has(enum.Values, word) })
		}
	}
	for _, node := range s.Metadata.Nodes {
		check(node.Fallback, func(name string) bool { return s.Node(name) != nil })
		for _, field := range node.Fields {
			check(field.Value.Fallback, func(name string) bool { return has(node.Fields, name) })
			if among := field.Value.Among; among != "" && s.Enum(among) == nil {
				l.Errorf(field.Value.Pos, "unknown enum %q", among)
			}
		}
	}
}
