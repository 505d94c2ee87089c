package analysis

import (
	"iter"
	"strings"

	"github.com/llvet/llvet/generated/intrinsic"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
)

const intrinsicPrefix = "llvm."

// Identify returns what a release makes of a function of that name and type: the
// name of the intrinsic without type suffixes, or "", and how the type suits it.
func Identify(r release.Release, name string, t ir.Type) (string, intrinsic.Signature, ir.Fit) {
	rest, reserved := strings.CutPrefix(name, intrinsicPrefix)
	if !reserved {
		return "", 0, ir.Fits
	}
	own := currentIntrinsic(r, rest)
	ownFits := own.Name != "" && fits(own.Signature, t)
	old := formerIntrinsic(r, rest, own.Name, t)
	if ownFits && own.Name == old.Name && (!fits(old.Signature, t) || name == mangled(intrinsicPrefix+own.Name, own.Signature, t)) {
		old.Name = ""
	}
	if old.Name != "" {
		switch heir := old.Signature.Becomes(); {
		case heir == "":
			return name[:len(intrinsicPrefix)+len(old.Name)], old.Signature, ir.Upgraded
		case old.Signature.Types().Len() > 0:
			return heir, old.Signature, ir.Upgraded
		default:
			own = named(r, heir[len(intrinsicPrefix):])
			name, ownFits = heir, fits(own.Signature, t)
			if !ownFits {
				return heir, own.Signature, ir.Upgraded
			}
		}
	}
	switch {
	case own.Name == "":
		return "", 0, ir.Fits
	case !ownFits:
		return name[:len(intrinsicPrefix)+len(own.Name)], own.Signature, ir.Misfit
	}
	return name[:len(intrinsicPrefix)+len(own.Name)], own.Signature, ir.Fits
}

// longestName is more than the length of any intrinsic's name.
const longestName = 200

// stems yields a name, and then what is left of it as each last part is cut off.
func stems(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for end := min(len(name), longestName); end > 0 && yield(name[:end]); {
			end = strings.LastIndexByte(name[:end], '.')
		}
	}
}

// currentIntrinsic finds a name as LLVM does. The longest stem that starts the name of
// any intrinsic decides, so that llvm.memcpy.element.x is not llvm.memcpy with suffixes.
func currentIntrinsic(r release.Release, name string) intrinsic.Entry {
	for stem := range stems(name) {
		for entry := range intrinsic.Current(stem) {
			if !r.In(entry.Releases) {
				continue
			}
			if suffixed := stem != name; entry.Name == stem && (suffixed == entry.Signature.Overloaded() || !suffixed && r.In(release.OptionalTypeSuffixes)) {
				return entry
			}
			return intrinsic.Entry{}
		}
	}
	return intrinsic.Entry{}
}

// named returns the intrinsic of exactly that name.
func named(r release.Release, name string) intrinsic.Entry {
	for entry := range intrinsic.Current(name) {
		if entry.Name != name {
			break
		} else if r.In(entry.Releases) {
			return entry
		}
	}
	return intrinsic.Entry{}
}

// CurrentSignature returns that of a release's intrinsic, whose name has no type suffixes and may lack "llvm.".
func CurrentSignature(r release.Release, name string) (signature intrinsic.Signature, exists bool) {
	entry := named(r, strings.TrimPrefix(name, intrinsicPrefix))
	return entry.Signature, entry.Name != ""
}

// formerIntrinsic finds the upgrade that takes a name and a type, unless a current intrinsic
// has a longer name. If no upgrade has the type, one with as many parameters will do.
func formerIntrinsic(r release.Release, name, current string, t ir.Type) (found intrinsic.Entry) {
	for stem := range stems(name) {
		if len(stem) < len(current) {
			break
		}
		for entry := range intrinsic.Former(stem) {
			rest := entry.Name[len(stem):]
			if rest > ".+" {
				break
			}
			takesName := rest == ".*" || rest == ".+" && stem != name || entry.Name == name
			if !takesName || !r.In(entry.Releases) {
				continue
			}
			entry.Name = stem
			if FitsFormer(entry.Signature, t) {
				return entry
			}
			b := bind(entry.Signature, t)
			if b.enoughParams() && found.Name == "" {
				found = entry
			}
		}
	}
	return found
}

// IsUpgraded reports whether a function is an intrinsic only once auto-upgrade has renamed or rewritten it.
func IsUpgraded(fn ir.Global) bool {
	return fn.Header().Fit == ir.Upgraded || !strings.HasPrefix(fn.Name(), fn.Intrinsic()) || returnsOddStruct(fn)
}

// LacksImmediate reports whether a function has too few parameters for the last that its intrinsic makes immarg.
func LacksImmediate(fn ir.Global) bool {
	types := fn.Header().Signature.Types()
	for i := 1 + fn.ValueType().Count(); i < types.Len(); i++ {
		if types.At(i).Immediate {
			return true
		}
	}
	return false
}

// TakesCall reports whether a call of that type would suit a function's name, in the current
// form or in a former one. Auto-upgrade goes by the call, whatever the callee is declared as.
func TakesCall(fn ir.Global, call ir.Type, as ir.Fit) bool {
	name, signature, fit := Identify(fn.Module().Release, fn.Name(), call)
	return name != "" && fit == as && FitsFormer(signature, call)
}

// IsReplaced reports whether auto-upgrade puts another function in the place of this one,
// as it also does if the type suffixes of an intrinsic are wrong.
func IsReplaced(fn ir.Global) bool {
	return fn.Intrinsic() != "" && fn.Header().Fit != ir.Misfit &&
		(IsUpgraded(fn) || fn.Name() != mangled(fn.Intrinsic(), fn.Header().Signature, fn.ValueType()))
}
