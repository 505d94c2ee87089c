package model

import (
	"fmt"
	"strings"
)

// architecturesOf returns those that a word of a rule's "targets" stands for: all of a target's, or the one of that name.
func (s *Spec) architecturesOf(word string) (all []*TripleValue) {
	names := []Text{{Value: word}}
	if target := find(s.Targets.Targets, func(t *Target) bool { return t.Name == word }); target != nil {
		names = target.Architectures
	}
	for _, name := range names {
		if architecture := s.Architecture(name.Value); architecture != nil {
			all = append(all, architecture)
		}
	}
	return all
}

// ModuleArchitecture is the expression by which a check's first step tests its targets.
const ModuleArchitecture = "m.Target().Arch"

// targetSteps returns the step that limits a check to some targets, if it has any.
func (s *Spec) targetSteps(l *loader, targets []Text) []Step {
	if len(targets) == 0 {
		return nil
	}
	var constants []string
	for _, word := range targets {
		architectures := s.architecturesOf(word.Value)
		if architectures == nil {
			l.Errorf(word.Pos, "%q is neither a target, such as x86 or bpf, nor the first word of a triple, such as riscv64", word.Value)
		}
		for _, architecture := range architectures {
			constants = append(constants, "triple."+architecture.Name)
		}
	}
	condition := fmt.Sprintf("slices.Contains([]triple.Arch{%s}, %s)", strings.Join(constants, ", "), ModuleArchitecture)
	return []Step{{Operator: "if", Expr: Text{Pos: targets[0].Pos, Value: condition}}}
}

// withTriple gives an example that has no triple that of the first of its rule's targets.
func (s *Spec) withTriple(module string, targets []Text) string {
	if len(targets) == 0 || strings.Contains(module, "target triple") {
		return module
	}
	for _, architecture := range s.architecturesOf(targets[0].Value) {
		return fmt.Sprintf("target triple = %q\n%s", architecture.Word, module)
	}
	return module
}
