package builder

import (
	"slices"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
)

// Node makes one of a struct of package di, or of a [Tuple].
func (b *Builder) Node(fields Fields) module.Metadata {
	b.c.Enter()
	return b.c.MetadataHandle(ir.MetadataID(b.c.M.Nodes.Add(b.layOut(fields))))
}

func (b *Builder) layOut(fields Fields) ir.NodeData {
	if fields == nil {
		b.c.Fault(rule.Syntax, "the fields of a node are missing")
		fields = Tuple{}
	}
	return fields.LayOut(b.c)
}

// LaterNode returns one that [Builder.Define] makes later, so that nodes can refer to each other.
func (b *Builder) LaterNode() module.Metadata {
	b.c.Enter()
	return b.c.MetadataHandle(b.c.M.AddNode(mdkind.MDForward, b.c.At, 0, 0))
}

// Define gives a node its fields, in the place of any that it has.
func (b *Builder) Define(node module.Metadata, fields Fields) {
	b.c.Enter()
	own, data := b.c.M.Metadata(b.c.Metadata(node)), b.layOut(fields)
	if !own.Is(mdkind.MDForward | mdkind.AnyNode) {
		b.c.Fault(rule.Syntax, "only a node can be defined, and %v is none", own)
		return
	}
	*own.Data() = data
}

// Tuple returns !{items...}, among which the zero Metadata is null.
func (b *Builder) Tuple(items ...module.Metadata) module.Metadata {
	b.c.Enter()
	return b.c.MetadataHandle(b.c.ListField(items))
}

// Text returns !"text".
func (b *Builder) Text(text string) module.Metadata {
	b.c.Enter()
	return b.c.MetadataHandle(b.c.String(text))
}

// Number returns one for a field that takes a number or a node, such as the count of a di.Subrange.
func (b *Builder) Number(number int64) module.Metadata {
	b.c.Enter()
	return b.c.MetadataHandle(b.c.M.AddNumber(b.c.At, uint64(number), true))
}

// Expression returns a !DIExpression. Its operations are those of package enum, such as uint64(enum.DW_OP_deref).
func (b *Builder) Expression(elements ...uint64) module.Metadata {
	b.c.Enter()
	return b.c.MetadataHandle(b.c.M.AddExpression(b.c.At, elements))
}

// ArgList returns a !DIArgList.
func (b *Builder) ArgList(values ...Operand) module.Metadata {
	defer b.c.Pin()()
	var items []module.Metadata
	for _, value := range values {
		items = append(items, b.AsMetadata(value))
	}
	list := b.c.ListField(items)
	b.c.M.Metadata(list).Data().SetKind(mdkind.DIArgList)
	return b.c.MetadataHandle(list)
}

// AsMetadata returns what stands for a value in a node or a debug record.
func (b *Builder) AsMetadata(value Operand) module.Metadata {
	b.c.Enter()
	return b.c.MetadataHandle(b.c.M.AddNode(mdkind.MDValue, b.c.At, uint32(b.c.Needed(value).ID), 0))
}

// AsOperand returns what stands for metadata as an argument.
func (b *Builder) AsOperand(md module.Metadata) module.Value {
	b.c.Enter()
	return b.c.ValueHandle(b.c.M.AddMetadataValue(b.neededNode(md), b.c.At))
}

func (b *Builder) neededNode(md module.Metadata) ir.MetadataID {
	if !md.Exists() {
		b.c.Fault(rule.Syntax, "metadata is missing, and null cannot stand here")
	}
	return b.c.Metadata(md)
}

// NamedMetadata adds nodes to the list of a name, which has no !.
func (b *Builder) NamedMetadata(name string, nodes ...module.Metadata) {
	b.c.Enter()
	b.c.CheckMetadataName(name)
	m := b.c.M
	index := slices.IndexFunc(m.Named, func(list ir.NamedMetadata) bool { return list.Name == name })
	if index < 0 {
		index, m.Named = len(m.Named), append(m.Named, ir.NamedMetadata{Name: name, At: b.c.At})
	}
	for _, node := range nodes {
		if id := b.neededNode(node); id != 0 {
			m.Named[index].Nodes = append(m.Named[index].Nodes, id)
		}
	}
}

// Flag gives the module one, unless it has one of that key. The behavior says what a linker does with two.
func (b *Builder) Flag(behavior enum.FlagBehavior, key string, value module.Metadata) {
	defer b.c.Pin()()
	if !b.c.M.Flag(key).Exists() {
		b.NamedMetadata("llvm.module.flags", b.Tuple(b.AsMetadata(b.Int(b.IntType(32), int64(behavior))), b.Text(key), value))
	}
}

// SetLocation has each instruction from now on get a !dbg. The zero Metadata ends that.
func (b *Builder) SetLocation(location module.Metadata) {
	b.c.Enter()
	b.c.Location = b.c.Metadata(location)
}
