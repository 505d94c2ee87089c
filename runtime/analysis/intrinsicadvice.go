package analysis

import (
	"strings"

	"github.com/llvet/llvet/generated/intrinsic"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// intrinsicReleases returns the releases that take a function of that name and type as an intrinsic.
func intrinsicReleases(name string, t ir.Type) (set release.Set) {
	for r := release.Oldest; r <= release.Newest; r++ {
		if found, _, fit := Identify(r, name, t); found != "" && fit != ir.Misfit {
			set |= 1 << r
		}
	}
	return set
}

// IntrinsicAdvice says what may have been meant by an llvm.* name that is no intrinsic, or "".
// It searches thousands of names, so callers must bound how often they ask.
func IntrinsicAdvice(name string, t ir.Type) string {
	r := t.Module().Release
	if set := intrinsicReleases(name, t); set != 0 {
		return "it is an intrinsic in LLVM " + diag.Releases(set)
	}
	rest := strings.TrimPrefix(name, intrinsicPrefix)
	for stem := range stems(rest) {
		suffixes := rest[len(stem):]
		if entry := named(r, stem); entry.Name != "" && fits(entry.Signature, t) {
			return "did you mean @" + ir.QuoteName(mangled(intrinsicPrefix+stem, entry.Signature, t)) + "?"
		}
		near := diag.Nearest(stem, func(yield func(string) bool) {
			for entry := range intrinsic.Current(stem[:1]) {
				if r.In(entry.Releases) && (suffixes == "" || entry.Signature.Overloaded()) && !yield(entry.Name) {
					return
				}
			}
		})
		if entry := named(r, near); near != "" && fits(entry.Signature, t) {
			return "did you mean @" + ir.QuoteName(mangled(intrinsicPrefix+near, entry.Signature, t)) + "?"
		}
	}
	return ""
}

// mostAdvised is how many declarations of a module get advice.
const mostAdvised = 16

var advisedCache = ir.NewCache[map[ir.ValueID]bool]()

// DeclarationAdvice is IntrinsicAdvice for the first declarations of unknown intrinsics, and "" for the rest.
func DeclarationAdvice(fn ir.Global) string {
	m := fn.Module()
	advised := advisedCache.Of(m)
	if *advised == nil {
		*advised = map[ir.ValueID]bool{}
		for i := uint32(1); i < m.Globals.Shared() && len(*advised) < mostAdvised; i++ {
			if header := m.Globals.At(i); header.Intrinsic == "" && strings.HasPrefix(header.Name, intrinsicPrefix) {
				(*advised)[header.Value] = true
			}
		}
	}
	if !(*advised)[fn.ID] {
		return ""
	}
	return IntrinsicAdvice(fn.Name(), fn.ValueType())
}
