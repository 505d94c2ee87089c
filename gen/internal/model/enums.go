package model

import (
	"strconv"

	"github.com/llvet/llvet/gen/internal/specfile"
)

// Enum is a closed set of words, each with the number that bitcode has for it.
type Enum struct {
	Entry
	Name   string `yaml:"enum"`
	What   string `yaml:"what"`
	Prefix string `yaml:"prefix"`
	// Spelt is "keyword" (the default) for words that the lexer knows, or "word"
	// for those that are matched by their text.
	Spelt string `yaml:"spelt"`
	// Verbatim keeps words such as DW_TAG_member as their Go names.
	Verbatim bool                    `yaml:"verbatim"`
	Values   specfile.Map[EnumValue] `yaml:"values"`
}

// EnumValue is one word of an Enum.
type EnumValue struct {
	Entry
	Code uint32 `yaml:"code,short"`
	Name string `yaml:"name"`
	// Implied marks a value that has no spelling.
	Implied bool `yaml:"implied"`
	// Alias marks a second spelling of an earlier value.
	Alias bool `yaml:"alias"`
}

// Enum returns the enum of that name, or nil.
func (s *Spec) Enum(name string) *Enum {
	return find(s.Enums, func(e *Enum) bool { return e.Name == name })
}

func (s *Spec) loadEnums(l *loader) {
	s.Enums = loadAll[Enum](l, "enums/*.yaml")
	seen := specfile.Unique{}
	for _, enum := range s.Enums {
		seen.Add(l, enum.Pos, "name", enum.Name)
		if enum.What == "" || enum.Spelt != "" && enum.Spelt != "word" && enum.Spelt != "keyword" {
			l.Errorf(enum.Pos, "enum %s needs a \"what\", and \"spelt\" is keyword or word", enum.Name)
		}
		for i := range enum.Values {
			word, value := enum.Values[i].Key.Value, &enum.Values[i].Value
			switch {
			case value.Name != "":
			case enum.Verbatim:
				value.Name = word
			default:
				value.Name = enum.Prefix + GoName(word)
			}
			seen.Add(l, value.Pos, "name", value.Name)
			if !value.Alias {
				seen.Add(l, value.Pos, "code of "+enum.Name, strconv.Itoa(int(value.Code)))
			}
			if enum.Spelt != "word" && !value.Implied {
				s.Keywords.add(word, value.Releases)
			}
		}
	}
}
