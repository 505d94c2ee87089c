package bitcode

import (
	"slices"
	"unsafe"

	"github.com/llvet/llvet/generated/mdkind"
	"github.com/llvet/llvet/generated/records"
	"github.com/llvet/llvet/runtime/bitstream"
	"github.com/llvet/llvet/runtime/decode"
	"github.com/llvet/llvet/runtime/ir"
)

// metadata reads a block of metadata, of the module or of a body.
func (r *reader) metadata(isModule bool) {
	m := r.M
	first := ir.MetadataID(m.Nodes.Len())
	r.unsettled = first
	var name ir.Str
	r.stream.Enter()
	if isModule {
		bits := r.sizeHint()
		m.Nodes.Reserve(bits / 64)
		m.Words.Reserve(bits / 8)
		r.Nodes = append(make([]ir.MetadataID, 0, len(r.Nodes)+bits/64), r.Nodes...)
	}
	for r.nextRecord() {
		node := ir.NodeData{Pos: r.At}
		switch {
		case records.DecodeMetadataNode(r.Decoder, &node):
			r.Nodes = append(r.Nodes, ir.MetadataID(m.Nodes.Add(node)))
		case !r.checkKnown():
		case r.Code == records.MetadataStrings:
			r.strings()
		case r.plainMetadata():
		case !isModule:
			r.Fail("only the module can have such a record")
		case r.Code == records.MetadataName:
			name = records.ReadMetadataName(r.Decoder)
		case r.Code == records.MetadataNamedNode:
			named := ir.NamedMetadata{Name: m.Text(name), At: r.At}
			for _, number := range records.ReadMetadataNamedNode(r.Decoder) {
				named.Nodes = append(named.Nodes, r.node(number))
			}
			m.Named = append(m.Named, named)
		case r.Code == records.MetadataKind:
			r.kind()
		case r.Code == records.MetadataGlobalAttachment:
			if global := r.valueToName(records.ReadMetadataGlobalAttachment(r.Decoder), ir.Str{}); global.IsGlobal() {
				r.attachAll(global)
			}
		}
	}
	if r.entry != bitstream.EndBlock || r.Fault != nil {
		return
	}
	if isModule {
		r.learnIdentifiers()
	}
	r.SettleNodes(first)
	if r.Fault != nil {
		r.blame(records.MetadataBlock, r.At)
		return
	}
	r.unsettled = 0
	if isModule {
		r.upgradeDebugInfo(first)
	}
}

// plainMetadata reads metadata that is not a specialised node, and reports whether the record is such.
func (r *reader) plainMetadata() bool {
	m := r.M
	var id ir.MetadataID
	switch r.Code {
	case records.MetadataStringOld:
		text := records.ReadMetadataStringOld(r.Decoder)
		id = m.AddNode(mdkind.MDString, r.At, text.Offset, text.Len)
	case records.MetadataValue:
		v := records.ReadMetadataValue(r.Decoder)
		if v.Type().IsMetadata() || v.Type().IsVoid() {
			r.Failf("metadata cannot wrap a value of type %v", v.Type())
		}
		id = r.Wrap(v)
	case records.MetadataNode, records.MetadataDistinctNode:
		id = r.Tuple()
		m.Metadata(id).Data().Distinct = r.Code == records.MetadataDistinctNode
	case records.MetadataNodeOld:
		id = r.oldTuple()
	case records.MetadataFunctionNodeOld:
		// Only a node of one local has an equivalent.
		if t := r.OperandType(); r.Len() == 2 && !t.IsMetadata() && !t.IsVoid() {
			id = r.Wrap(r.Absolute(t))
		} else {
			id = m.AddNode(mdkind.MDTuple, r.At, 0, 0)
		}
	case records.MetadataArgList:
		first := m.Words.Len()
		for _, number := range r.Rest() {
			m.Words.Add(decode.RefTo(number + 1).Word())
			if !r.Node(number).Is(mdkind.MDValue) {
				r.Fail("a list of arguments holds only values")
			}
		}
		id = m.AddNode(mdkind.DIArgList, r.At, first, uint32(r.Len()))
	case records.MetadataExpression:
		distinct, version, elements := records.ReadMetadataExpression(r.Decoder)
		first := m.Words.Len()
		for _, element := range upgradeExpression(version, elements) {
			m.Words.Add(uint32(element))
			m.Words.Add(uint32(element >> 32))
		}
		id = m.AddNode(mdkind.DIExpression, r.At, first, (m.Words.Len()-first)/2)
		m.Metadata(id).Data().Distinct = distinct
	default:
		return false
	}
	r.Nodes = append(r.Nodes, id)
	return true
}

// strings reads all the strings of a block, which stay slices of the input.
func (r *reader) strings() {
	count, offset, content := records.ReadMetadataStrings(r.Decoder)
	if count == 0 || offset > uint64(content.Len) {
		r.Fail("it has no strings")
		return
	}
	next, end := uint64(content.Offset)+offset, uint64(content.Offset+content.Len)
	if !bitstream.Lengths(unsafe.Slice(unsafe.StringData(r.M.Text(content)), offset), count, func(length uint64) bool {
		if length > end-next {
			return false
		}
		r.Nodes = append(r.Nodes, r.M.AddNode(mdkind.MDString, r.At, uint32(next), uint32(length)))
		next += length
		return true
	}) {
		r.Fail("its strings do not fit its blob")
	}
}

// oldTuple reads a tuple from before LLVM 3.6, whose operands have types.
func (r *reader) oldTuple() ir.MetadataID {
	first := r.M.Words.Len()
	for r.Left() > 0 {
		var ref decode.Ref
		switch t := r.OperandType(); {
		case t.IsMetadata():
			ref = decode.RefTo(r.Number() + 1)
		case t.IsVoid():
			r.Number()
		default:
			ref = decode.Settled(r.Wrap(r.Absolute(t)))
		}
		r.M.Words.Add(ref.Word())
	}
	return r.M.AddNode(mdkind.MDTuple, r.At, first, r.M.Words.Len()-first)
}

// node returns the metadata of a number, which must be a node.
func (r *reader) node(number uint64) ir.MetadataID {
	node := r.Node(number)
	if !node.Is(mdkind.AnyNode) {
		r.Failf("it needs a node, and metadata %d is none", number)
	}
	return node.ID
}

// kindNames holds the name of each kind of attachment.
type kindNames struct {
	all map[uint32]string
	// low repeats the names of the numbers that LLVM itself gives out.
	low [128]string
}

func (k *kindNames) get(id uint32) (name string, known bool) {
	if id < uint32(len(k.low)) && k.low[id] != "" {
		return k.low[id], true
	}
	name, known = k.all[id]
	return name, known
}

func (r *reader) kind() {
	id, name := records.ReadMetadataKindsKind(r.Decoder)
	if _, taken := r.kinds.get(id); taken {
		r.Failf("kind %d has two names", id)
	}
	r.kinds.all[id] = r.M.Text(name)
	if id < uint32(len(r.kinds.low)) {
		r.kinds.low[id] = r.M.Text(name)
	}
}

// attachment reads a kind and a node.
func (r *reader) attachment(at ir.Pos) ir.Attachment {
	kind := r.Number()
	name, known := r.kinds.get(uint32(kind))
	if !known {
		r.Failf("the kind of metadata %d is not defined", kind)
	}
	return ir.Attachment{Name: name, Node: r.node(r.Number()), At: at}
}

// attachAll attaches the rest of the record to an instruction or a global.
func (r *reader) attachAll(v ir.Value) {
	more := r.attached[:0]
	for r.Left() > 0 && r.Fault == nil {
		a := r.attachment(v.Pos())
		if !v.IsInstruction() || !records.IsForgivenAttachment(a.Name) {
			more = append(more, a)
		} else if r.kept != nil {
			r.M.Withheld = append(r.M.Withheld, ir.Withheld{Instruction: v.ID, Attachment: a})
		}
	}
	r.attach(v, more)
}

// attach adds to the attachments of a value. LLVM writes one record for each value, so few are copied.
func (r *reader) attach(v ir.Value, more []ir.Attachment) {
	if earlier := v.Attachments(); len(more) > 0 && r.spend(int64(len(earlier)), "the attachments that a value gets from several records") {
		r.attached = slices.Insert(more, 0, earlier...)
		v.SetAttachments(r.attached)
	}
}
