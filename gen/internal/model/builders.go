package model

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Method is one of the builder's, which makes an operation of some of its fields. Others are set on the result.
type Method struct {
	Name   string
	Params []*Field
}

// byHand is the entry of `builds` for a form whose methods are not generated.
const byHand = "by-hand"

var fieldInSyntax = regexp.MustCompile(`\$(\w+)`)

// optionalKinds are those of the fields that have a default.
var optionalKinds = []string{"align", "addrspace", "syncscope"}

// Methods returns those that make the operation.
func (op *Op) Methods() (methods []Method, err error) {
	for _, entry := range op.Form.Builds {
		method := Method{Name: entry.Key.Value}
		for name := range strings.FieldsSeq(entry.Value) {
			if op.Form.Field(name) == nil {
				return nil, fmt.Errorf("%v: %s has no field %q", entry.Key.Pos, op.Form.Name, name)
			}
			method.Params = append(method.Params, op.Form.Field(name))
		}
		if method.Name != byHand {
			methods = append(methods, method)
		}
	}
	if op.Form.Builds != nil {
		return methods, nil
	}
	method, syntax := Method{Name: op.Name}, op.Syntax.Value
	if syntax == "" {
		syntax = op.Form.Syntax.Value
	}
	for _, match := range fieldInSyntax.FindAllStringSubmatch(syntax, -1) {
		if field := op.Form.Field(match[1]); field != nil && !slices.Contains(optionalKinds, field.Kind) {
			method.Params = append(method.Params, field)
		}
	}
	return []Method{method}, nil
}

var flagInSyntax = regexp.MustCompile(`\+(\w+)`)

// AllFlags returns the words of those that the operation takes in any release.
func (op *Op) AllFlags() (words []string) {
	for _, taken := range op.FlagWords {
		words = append(words, taken.Key.Value)
	}
	for _, match := range flagInSyntax.FindAllStringSubmatch(op.Form.Syntax.Value, -1) {
		words = append(words, match[1])
	}
	slices.Sort(words)
	return slices.Compact(words)
}
