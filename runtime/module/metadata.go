package module

import (
	"math/big"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/runtime/handle"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/printer"
)

// Metadata is a node, a string, or a value that is used as metadata. The zero Metadata is null.
type Metadata handle.Metadata

func (md Metadata) ir() ir.Metadata { return handle.Metadata(md).IR() }

// Exists reports whether the metadata is not null.
func (md Metadata) Exists() bool { return md != Metadata{} }

// Kind returns what the metadata is, such as mdkind.MDTuple or mdkind.DISubprogram.
func (md Metadata) Kind() mdkind.Kind { return md.ir().Kind() }

// IsDistinct reports whether a node is marked distinct.
func (md Metadata) IsDistinct() bool { return md.ir().IsDistinct() }

// String spells the metadata on one line. The nodes inside a node are cut short.
func (md Metadata) String() string { return printer.Metadata(md.ir(), longestString) }

// Operands returns what a tuple holds or, for a specialised node, the fields that may hold metadata. Any may be null.
func (md Metadata) Operands() (operands []Metadata) {
	for _, operand := range md.ir().All() {
		operands = append(operands, Metadata(handle.Metadata(md).Module().Metadata(operand.ID)))
	}
	return operands
}

// Text returns the content of a string.
func (md Metadata) Text() string { return md.ir().Text() }

// Value returns the value that is used as metadata.
func (md Metadata) Value() Value {
	return Value(handle.Metadata(md).Module().Value(md.ir().Value().ID))
}

// Int returns an integer constant or the number in a field, or nil for any other metadata.
func (md Metadata) Int() *big.Int {
	if !md.ir().IsInt() {
		return nil
	}
	return md.ir().Big()
}

// Elements returns the operations of a DIExpression, each followed by its operands.
func (md Metadata) Elements() (elements []uint64) {
	for i := range md.ir().If(mdkind.DIExpression).Len() {
		elements = append(elements, md.ir().Element(i))
	}
	return elements
}

// Span returns the text that defines the metadata.
func (md Metadata) Span() Span {
	return spanOf(handle.Metadata(md).Module().Loaded().MetadataSpan(md.ir()))
}
