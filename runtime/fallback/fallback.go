// Package fallback has the shapes of the tables in generated/fallbacks, which say what a release
// gets in the place of something that it lacks.
package fallback

import (
	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
)

// Empty, as what a missing field gets, is a node without fields of the kind that it holds.
const Empty = "empty"

// Instead is what older and what newer releases get: "drop", the name of another thing of its kind, or "" for a refusal.
type Instead struct{ Before, After string }

// Attribute is a keyword with its number, or a key with its value.
type Attribute struct {
	Kind       attr.Kind
	Number     uint64
	Key, Value string
}

// AnyValue, as that of an Attribute, stands for whatever its key has.
const AnyValue = "*"

// Way is the direction of a conversion, or 0 for both.
type Way uint8

// The ways.
const (
	Older Way = iota + 1
	Newer
)

// Spelling is an attribute that some Releases spell as Was.
type Spelling struct {
	Now, Was Attribute
	Releases release.Set
	On       On
	Only     Way
}

// Effect is a keyword that allows the accesses of a mask.
type Effect struct {
	Kind attr.Kind
	Mask uint64
}

// Location is a kind of memory, with the one that it counts as outside its Releases. Both are masks.
type Location struct {
	Mask, Within uint64
	Releases     release.Set
}

// Slots gives the places of an operation's fields among its immediates, or -1.
type Slots struct{ Type, Align, Indices, Ordering int }

// Value is one of an enum that not all releases have. Code is a mask in an enum of flags.
type Value struct {
	Name     string
	Code     uint32
	Releases release.Set
	Instead
	// Older is the code of Before.
	Older uint32
}

// Field is one of a specialised node.
type Field struct {
	Name                      string
	Slot, Bit                 uint32
	IsRef, IsWide, IsNumber   bool
	IsFlags                   bool
	Default                   uint64
	Releases, Nodes, Required release.Set
	Instead
	IfMissing string
	Holds     []Holding
	Values    []Value
}

// Holding is what a field, or each item of its tuple, may hold in some releases.
type Holding struct {
	Releases     release.Set
	Kinds, Items mdkind.Kind
}

// Node is a kind of specialised node. Refs counts the fields that refer to metadata.
type Node struct {
	Before mdkind.Kind
	Refs   uint32
	Fields []Field
}

// Argument is one of a rewritten call: an old one, a constant, or the least alignment of some old ones.
type Argument struct {
	From    int
	Bits    uint32
	Number  int64
	AlignOf []int
}

// Operation is an entry of spec/conversions/operations.yaml.
type Operation struct {
	Op op.Code
	// Names holds those of intrinsics, without "llvm." and type suffixes.
	Names    []string
	Releases release.Set
	// From, unless empty, holds the releases whose calls cannot stay, though the wanted release has the intrinsic.
	From release.Set
	On   On
	// Type, unless empty, is that of the first argument or of its lanes. Flag is one that an instruction must have.
	Type string
	Flag op.Flags
	// Resized limits it to calls whose second argument is not as wide as an index of the first.
	Resized bool
	// Defined limits it to an operand that is known to be neither undef nor poison.
	Defined bool
	// Outside is a keyword of the functions in which the operation is refused.
	Outside attr.Kind
	// Count, unless 0, is the number of arguments that the entry is for.
	Count int
	// Scalar and IEEE limit it to calls whose first argument is no vector, or has one of IEEE 754's formats.
	Scalar, IEEE bool
	// Vector and Odd limit it to a vector, or to integers whose width is no power of two of bytes.
	Vector, Odd bool
	// Loses names what is counted as dropped.
	Loses string

	// Refused says why nothing stands for it.
	Refused string
	// OnlyZero, unless 0, is an argument that is lost. The call is refused unless that is zero.
	OnlyZero int
	// Gives, unless 0, is the width of a result that a call without one gets.
	Gives     uint32
	BecomesOp op.Code
	Becomes   string
	// Function is the name of an ordinary one to call, with the placeholders {name} and {f}.
	Function string
	// Arguments is nil if they stay as they are.
	Arguments []Argument
	// The argument AlignedBy becomes the alignment of those in Aligned.
	AlignedBy int
	Aligned   []int
	// OnAllocas says that a function keeps these calls only if all are on allocas.
	OnAllocas bool
	// Returns is the operand that stands for the result, or -1.
	Returns    int
	IR, Reduce string
}

// LeadsTowards reports whether the Arguments bring a call nearer to a number of arguments.
func (o *Operation) LeadsTowards(count int) bool {
	return count != o.Count && (count > o.Count) == (len(o.Arguments) > o.Count)
}
