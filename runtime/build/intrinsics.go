package build

import (
	"strings"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/op"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/analysis"
	"github.com/llvet/llvet/runtime/ir"
)

// ResolveIntrinsic works out which intrinsic a function named llvm.* is, and like
// auto-upgrade gives it that intrinsic's attributes in place of its own. Readers
// call it once the function's type and attributes are known. A load keeps the header as it is written.
func ResolveIntrinsic(fn ir.Global, asWritten bool) {
	m, header := fn.Module(), fn.Header()
	header.Intrinsic, header.Signature, header.Fit = analysis.Identify(m.Release, header.Name, fn.ValueType())
	if asWritten || header.Intrinsic == "" || header.Fit == ir.Misfit && m.Has(release.MisfitsKeepAttributes) && !analysis.RenamesResult(fn) {
		return
	}
	record, _ := op.ForCall(header.Name)
	isDropped := record != op.None && m.Has(record.Releases())
	if !strings.HasPrefix(header.Name, header.Intrinsic) || header.Fit == ir.Upgraded || isDropped {
		header.Convention = enum.CCDefault
	}
	set := func(kinds ...attr.Kind) uint32 {
		first := m.Attrs.Len()
		for _, kind := range kinds {
			m.Attrs.Add(ir.AttrData{Kind: kind, At: fn.Pos()})
		}
		return uint32(m.EndAttrSet(first))
	}
	sets := append(make([]uint32, 0, 16), set(header.Signature.Attributes()...), 0)
	for i := range fn.ValueType().Count() {
		if sets = append(sets, 0); header.Fit != ir.Misfit && header.Signature.Types().At(1+i).Immediate {
			sets[ir.FirstParamAttrs+i] = set(attr.Immarg)
		}
	}
	header.Attributes = m.AddAttrList(sets)
}
