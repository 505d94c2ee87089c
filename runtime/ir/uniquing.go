package ir

import (
	"slices"

	"github.com/llvet/llvet/generated/mdkind"
)

// Same reports whether LLVM would hold both as one piece of metadata: it merges
// equal nodes unless they are distinct or part of a cycle.
func (md Metadata) Same(other Metadata) bool {
	if md == other {
		return true
	}
	type frame struct {
		pair [2]Metadata
		next int
	}
	stack := []frame{{pair: [2]Metadata{md, other}}}
	// finished is false for the pairs on the stack.
	finished := map[[2]Metadata]bool{}
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		a, b := top.pair[0], top.pair[1]
		if top.next == 0 && !a.sameHead(b) {
			return false
		}
		if finished[top.pair] = top.next == len(a.Refs()); finished[top.pair] {
			stack = stack[:len(stack)-1]
			continue
		}
		pair := [2]Metadata{a.At(top.next), b.At(top.next)}
		top.next++
		if done, seen := finished[pair]; seen && !done {
			return false
		} else if !seen && pair[0] != pair[1] {
			stack = append(stack, frame{pair: pair})
		}
	}
	return true
}

// sameHead compares two pieces of metadata, but for their operands.
func (md Metadata) sameHead(other Metadata) bool {
	a, b := md.Data(), other.Data()
	switch kind := a.Kind(); {
	case kind != b.Kind() || a.Distinct || b.Distinct:
		return false
	case kind == mdkind.MDString:
		return md.Text() == other.Text()
	case kind == mdkind.MDValue:
		return md.Value().Same(other.Value())
	case kind == mdkind.MDNumber:
		return md.Uint() == other.Uint() && ((a.form|b.form)&speltNumber == 0 || md.Big().Cmp(other.Big()) == 0)
	case kind == mdkind.DIExpression:
		return slices.Equal(md.m.Words.Run(a.First, 2*a.Count), md.m.Words.Run(b.First, 2*b.Count))
	case kind.Words() != 0:
		// The word after the references only says which fields were written.
		return slices.Equal(md.m.Words.Run(a.First, kind.Words())[a.Count+1:], md.m.Words.Run(b.First, kind.Words())[b.Count+1:])
	}
	return a.Count == b.Count
}
