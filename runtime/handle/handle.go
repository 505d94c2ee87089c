// Package handle is what the types of runtime/module are made of. Their fields are hidden from
// users' programs; generated code and the tools convert them to the types here to look inside.
package handle

import (
	"context"
	"sync"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/source"
	"github.com/llvet/llvet/runtime/verify"
)

// Module is a loaded module with its findings.
type Module struct {
	loaded *source.Index
	users  func() *ir.Users
	name   string
	report func() verify.Report
	// options are those of its checks.
	options verify.Options
	// pending commits what a builder has done since it last did, or is nil.
	pending func()
}

// NewModule joins a module and its findings.
func NewModule(m *ir.Module, report verify.Report, options verify.Options) *Module {
	return &Module{
		loaded: &source.Index{Module: m}, users: sync.OnceValue(m.FindUsers),
		name: report.File, report: func() verify.Report { return report }, options: options,
	}
}

// Recheck brings the findings and the users up to date after an edit.
func (m *Module) Recheck(ctx context.Context) {
	m.Outdate(ctx)
	m.report()
}

// Outdate is Recheck, but leaves the work until it is asked for.
func (m *Module) Outdate(ctx context.Context) {
	options := m.options
	options.Release = m.loaded.Release
	m.users = sync.OnceValue(m.loaded.FindUsers)
	m.report = sync.OnceValue(func() verify.Report {
		return verify.Explain(ctx, m.name, m.loaded.Module, verify.Findings(ctx, m.loaded.Module, options), options)
	})
}

// Defer has Settle call a function, which commits changes that are under way.
func (m *Module) Defer(commit func()) {
	m.Settle()
	m.pending = commit
}

// Settle commits the changes that are under way, if any.
func (m *Module) Settle() {
	if commit := m.pending; commit != nil {
		m.pending = nil
		commit()
	}
}

// Name returns the one that its report has.
func (m *Module) Name() string { return m.name }

// absent is what the zero value of each handle lies in.
var absent = sync.OnceValue(func() *Module {
	return NewModule(ir.NewModule(release.Newest).StartKeeping(), verify.Report{}, verify.Options{})
})

func (m *Module) orAbsent() *Module {
	if m == nil {
		return absent()
	}
	return m
}

// Loaded returns the module.
func (m *Module) Loaded() *source.Index { return m.orAbsent().loaded }

// Users returns those of the module's values.
func (m *Module) Users() *ir.Users { return m.orAbsent().users() }

// Report returns the findings.
func (m *Module) Report() verify.Report {
	m.Settle()
	return m.report()
}

// IsFragment reports whether its check has taken on trust what the text does not define.
func (m *Module) IsFragment() bool { return m.orAbsent().options.Fragment }

// Value is a value, or an element of an array that is kept as plain numbers.
type Value struct {
	m  *Module
	id ir.ValueID
	// element counts from 1, and is 0 for the value itself.
	element int
}

// Value returns the handle of a value. That of an absent one is the zero Value, and so it is for types and metadata.
func (m *Module) Value(id ir.ValueID) Value {
	if id == 0 {
		return Value{}
	}
	return Value{m: m, id: id}
}

// Module returns the one that holds the value.
func (v Value) Module() *Module { return v.m }

// IR returns the value or, for an element, its array.
func (v Value) IR() ir.Value { return v.m.Loaded().Value(v.id) }

// Element returns the handle of an element of an ir.DataValue.
func (v Value) Element(index int) Value { return Value{v.m, v.id, index + 1} }

// ElementIndex returns what Element was given, or -1.
func (v Value) ElementIndex() int { return v.element - 1 }

// Type is a type.
type Type struct {
	m  *Module
	id ir.TypeID
}

// Type returns the handle of a type.
func (m *Module) Type(id ir.TypeID) Type {
	if id == 0 {
		return Type{}
	}
	return Type{m, id}
}

// Module returns the one that holds the type.
func (t Type) Module() *Module { return t.m }

// IR returns the type.
func (t Type) IR() ir.Type { return t.m.Loaded().Type(t.id) }

// Metadata is metadata.
type Metadata struct {
	m  *Module
	id ir.MetadataID
}

// Metadata returns the handle of metadata.
func (m *Module) Metadata(id ir.MetadataID) Metadata {
	if id == 0 {
		return Metadata{}
	}
	return Metadata{m, id}
}

// Module returns the one that holds the metadata.
func (md Metadata) Module() *Module { return md.m }

// IR returns the metadata.
func (md Metadata) IR() ir.Metadata { return md.m.Loaded().Metadata(md.id) }
