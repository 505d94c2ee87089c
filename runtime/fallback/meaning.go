package fallback

import (
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
)

// On picks some targets. If it is nil, it picks all.
type On func(ir.Target) bool

// Picks reports whether a target is among them.
func (on On) Picks(target ir.Target) bool { return on == nil || on(target) }

// Spanned is a word with the releases that have it.
type Spanned struct {
	Word     string
	Releases release.Set
}

// Layout is some items of the data layouts of some targets.
type Layout struct {
	On    On
	Items []Spanned
}

// Alike holds sets of releases, within each of which a thing is done in one way.
type Alike []release.Set

// Parts reports whether two releases are in different sets. One that is in none cannot do the thing at all.
func (sets Alike) Parts(a, b release.Release) bool {
	one, other := slices.IndexFunc(sets, a.In), slices.IndexFunc(sets, b.In)
	return one >= 0 && other >= 0 && one != other
}

// ThreadLocals is some targets on which the releases find a thread's variables in more than one way.
type ThreadLocals struct {
	On On
	// Triples, unless nil, holds patterns for path.Match, of which one must fit too.
	Triples []string
	Alike   Alike
}

// Passing is some Types that functions take and give in one way within each set of Alike, and in another across them.
type Passing struct {
	On    On
	Types []string
	Alike Alike
	// Arguments leaves results out.
	Arguments bool
	// Registers, unless 0, is how many hold integers. The ways differ only for an argument that does not fit into them.
	Registers uint64
	// With is a feature without which there is no difference, and Unless a feature or a module flag with which there is none.
	With, Unless string
}

// StandIn is a way to keep what a string attribute says, where a release does not read it.
type StandIn uint8

const (
	// Section makes the value the function's section.
	Section StandIn = iota + 1
	// Guards keeps the optimizer from making or changing calls of the C library in the function.
	Guards
)

// Keys is some names that only some Releases look for.
type Keys struct {
	// Names may end in a * for any text.
	Names []string
	// Values, unless nil, holds those that the entry is for.
	Values   []string
	On       On
	Releases release.Set
	// Idle holds the values that ask for what happens anyway.
	Idle []string
	Hint bool
	// Upgraded says that the readers of later releases turn it into its stand-in.
	Upgraded bool
	// Convention, unless empty, is a calling convention without which it is idle.
	Convention string
	// As is another name that says the same.
	As      string
	Instead StandIn
}

// Default is a string attribute that a function without it takes from module flags, in some Releases.
type Default struct {
	Key      string
	On       On
	Releases release.Set
	// Values holds them in order of precedence.
	Values []FlagValue
	// Off is the value that asks for nothing.
	Off string
}

// UpgradedDefaults says when a reader gives functions their defaults: for the flags that are Asked, unless one is Done.
type UpgradedDefaults struct {
	Releases    release.Set
	Flags       []string
	Asked, Done uint64
}

// FlagValue is a value of an attribute, with the module flags that must all be set for it.
type FlagValue struct {
	Flags []string
	Value string
}

// Mode says whether some targets keep denormal numbers. The Releases have Features for that, and the others the first of some Keys that a function has.
type Mode struct {
	On             On
	Releases       release.Set
	Features, Keys []string
	// Default says that they are kept without any of the features.
	Default bool
	// Kept and Flushed are values of the keys.
	Kept, Flushed string
}

// Mark is a keyword that some Releases take for granted on a function that calls one of some intrinsics.
type Mark struct {
	Calls    []string
	Kind     attr.Kind
	Releases release.Set
}

// Processors is the CPUs of some targets that not all releases know. Base, unless empty, is one that stands for any, given its features.
type Processors struct {
	On    On
	Base  string
	Known []Spanned
}

// Promise is some hints that say more to some Releases than they do to those in From.
type Promise struct {
	From, Releases        release.Set
	Attachments           []string
	Parameters, Functions []attr.Kind
	// Unless holds the keywords, or the attachments of their names, beside which the hints stay.
	Unless []attr.Kind
	// Beside, unless empty, limits it to the functions that call this intrinsic.
	Beside string
	// Defined limits it to the headers of functions with a body.
	Defined bool
}

// Poisoned is some opcodes and intrinsics that give undef in the releases From, and poison in some newer Releases, for a value of one Operand.
type Poisoned struct {
	From, Releases release.Set
	Ops            []op.Code
	Names          []string
	Operand        int
}

// Progress says how to keep a loop or a recursion that may never end, in the Releases that take all to end.
type Progress struct {
	Releases release.Set
	// Call is the intrinsic that counts as an effect.
	Call string
	// Unless holds the keywords of a function that promise an end, and Loop is the property of a loop that does.
	Unless []attr.Kind
	Loop   string
}
