// Package diag holds findings as readers and rules make them: with byte
// offsets, before any line is counted.
package diag

import (
	"fmt"

	"github.com/llvet/llvet/generated/release"
)

// Pos is an offset into the input or, past its end, another entry of the module's table of origins.
// As the position of a part of something, 0 means that the part has none of its own.
type Pos uint32

// Pos lets a rule point at a bare position.
func (p Pos) Pos() Pos { return p }

// Class says what a finding does to the verdict.
type Class uint8

// The classes, from the mildest.
const (
	// Warning is for what LLVM accepts.
	Warning Class = iota
	// DebugInfo is for what makes LLVM throw the module's debug info away.
	DebugInfo
	// Error is for what LLVM refuses.
	Error
	// Unchecked is for what keeps llvet from giving a verdict.
	Unchecked
)

// Finding is one fault.
type Finding struct {
	Rule    string
	Class   Class
	Pos     Pos
	Message string
	Help    string
	Cause   Cause
	// Near is a token at or after Pos, in the same statement, to point at instead.
	Near  string
	Notes []Note
	// Fixes are the ways to mend a text, the likeliest first.
	Fixes []Fix
	// Once marks a finding that repeats any earlier one with the same message.
	Once bool
	// Needs, unless empty, holds the only releases that have the spelling at fault.
	Needs release.Set
	// The engine names the place of a finding inside a function.
	Function, Block, Instruction, Source string
	// Member names the module, in a stream of several.
	Member string
}

// Error returns the message with its help, for the packages that are used without a module.
func (f *Finding) Error() string {
	if f.Help == "" {
		return f.Message
	}
	return f.Message + "; " + f.Help
}

// Note is evidence for a finding. Its Pos may be 0.
type Note struct {
	Pos  Pos
	Text string
}

// Note adds evidence.
func (f *Finding) Note(at Pos, text string) { f.Notes = append(f.Notes, Note{at, text}) }

// detailed is how many findings of one list get costly evidence.
const detailed = 200

// List collects the findings of one unit of work, such as a function's body.
type List struct {
	Findings []Finding
	// Silent marks a list that nobody will read.
	Silent bool
}

// Add records a finding. The result is good until the next call.
func (l *List) Add(rule string, class Class, at Pos, message string) *Finding {
	if count := len(l.Findings); count == cap(l.Findings) {
		// append grows a long list by only a quarter, and so would copy each finding five times.
		l.Findings = append(make([]Finding, 0, 2*count+1), l.Findings...)
	}
	l.Findings = append(l.Findings, Finding{Rule: rule, Class: class, Pos: at, Message: message})
	return &l.Findings[len(l.Findings)-1]
}

// Errorf records a finding of class Error.
func (l *List) Errorf(rule string, at Pos, format string, args ...any) *Finding {
	return l.Add(rule, Error, at, fmt.Sprintf(format, args...))
}

// WantsDetail reports whether the newest finding should get evidence that takes
// a search. Only the first ones do, which keeps a file of many faults linear.
func (l *List) WantsDetail() bool { return len(l.Findings) <= detailed && !l.Silent }

// Format fills in a rule's message.
func Format(format string, args ...any) string { return fmt.Sprintf(format, args...) }

// The ids of findings of class Unchecked. They are about llvet, not LLVM, so no spec has them.
const (
	// RuleLimit is for input past one of llvet's limits.
	RuleLimit = "limit"
	// RuleUnreadable is for a file that cannot be opened, or holds no module.
	RuleUnreadable = "unreadable"
	// RuleInternal is for a bug in llvet.
	RuleInternal = "internal"
)
