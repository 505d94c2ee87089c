package ir

import (
	"iter"
)

// Attachment is metadata attached to an instruction or a global.
type Attachment struct {
	Name string
	Node MetadataID
	At   Pos
}

// Pos returns where the attachment stands.
func (a Attachment) Pos() Pos { return a.At }

// Attachments returns what is attached to an instruction or a global.
func (v Value) Attachments() []Attachment {
	if v.ID == v.m.Body.Function && v.m.Bitcode {
		return v.m.Body.Attachments
	}
	d := v.Data()
	if d.attached == manyAttached {
		return v.m.longRun(d.firstAttached)
	}
	return v.m.Attachments.Run(d.firstAttached, uint32(d.attached))
}

// manyAttached is the count of a run whose length is the At of the entry before it.
const manyAttached = 255

func (m *Module) longRun(first uint32) []Attachment {
	return m.Attachments.Run(first, uint32(m.Attachments.At(first-1).At))
}

// HasAttachments reports whether an instruction has any.
func (d *ValueData) HasAttachments() bool { return d.attached != 0 }

// Attach gives a value other attachments. Values may share a run, so it makes a new one.
func (m *Module) Attach(d *ValueData, all ...Attachment) {
	if len(all) == 1 {
		d.firstAttached, d.attached = m.Attachments.Add(all[0]), 1
		return
	}
	if len(all) >= manyAttached {
		m.Attachments.Add(Attachment{At: Pos(len(all))})
	}
	d.firstAttached, d.attached = m.Attachments.AddAll(all), uint8(min(len(all), manyAttached))
}

// SetAttachments is Attach for an instruction or a global of the module.
func (v Value) SetAttachments(all []Attachment) { v.m.Attach(v.Data(), all...) }

// Attachment returns the first attachment of that name, or the zero value.
func (v Value) Attachment(name string) Attachment {
	for _, a := range v.Attachments() {
		if a.Name == name {
			return a
		}
	}
	return Attachment{}
}

// Attached returns the node of the first attachment of that name.
func (v Value) Attached(name string) Metadata { return Metadata{v.m, v.Attachment(name).Node} }

// NameFilter tells of most names that they are not in a set. It has a bit for each length.
type NameFilter uint64

// AllNames lets every name pass.
const AllNames = ^NameFilter(0)

// FilterOf returns the filter for some names.
func FilterOf(names ...string) (filter NameFilter) {
	for _, name := range names {
		filter |= 1 << (len(name) & 63)
	}
	return filter
}

// NamedMetadata is a named list of nodes, such as !llvm.module.flags.
type NamedMetadata struct {
	Name  string
	At    Pos
	Nodes []MetadataID
}

// AllNamed yields each node of each named list, with the list's name.
func (m *Module) AllNamed() iter.Seq2[string, Metadata] {
	return func(yield func(string, Metadata) bool) {
		for _, named := range m.Named {
			for _, id := range named.Nodes {
				if node := m.Metadata(id); !node.IsBroken() && !yield(named.Name, node) {
					return
				}
			}
		}
	}
}

// NamedNodes yields the nodes of the list of that name.
func (m *Module) NamedNodes(name string) iter.Seq[Metadata] {
	return func(yield func(Metadata) bool) {
		for list, node := range m.AllNamed() {
			if list == name && !yield(node) {
				return
			}
		}
	}
}

// Flag returns the value of the module flag with that key.
func (m *Module) Flag(key string) Metadata {
	for flag := range m.NamedNodes("llvm.module.flags") {
		if flag.At(1).Text() == key {
			return flag.At(2)
		}
	}
	return Metadata{m, 0}
}
