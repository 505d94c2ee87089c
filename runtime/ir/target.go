package ir

import (
	"cmp"
	"strings"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/triple"
)

// Target is a parsed triple. A part that the release does not know is zero.
type Target struct {
	// ArchWord is the architecture as it is written, such as thumbv7em.
	ArchWord    string
	Arch        triple.Arch
	SubArch     triple.SubArch
	Vendor      triple.Vendor
	OS          triple.OS
	Environment triple.Environment
	Format      triple.Format
}

// targets holds both readings of a triple.
type targets struct {
	parsed          bool
	text            string
	written, normal Target
}

var targetCache = NewCache[targets]()

func (m *Module) targets() *targets {
	known := targetCache.Of(m)
	if !known.parsed || known.text != m.Triple {
		*known = targets{true, m.Triple, parseTarget(m.Triple, m.Release), normalizeTarget(m.Triple, m.Release)}
	}
	return known
}

// Target returns the triple as LLVM reads it from a module: each word counts only in its own place.
func (m *Module) Target() Target { return m.targets().written }

// NormalTarget returns the triple as a compiler reads it from its command line. A word
// counts in any place, so that x86_64-linux-gnu has the system linux.
func (m *Module) NormalTarget() Target { return m.targets().normal }

func parseTarget(text string, r release.Release) Target {
	var words [4]string
	copy(words[:], strings.SplitN(text, "-", len(words)))
	t := Target{
		ArchWord:    words[0],
		Arch:        triple.ArchOf(words[0], r),
		SubArch:     triple.SubArchOf(words[0], r),
		Vendor:      triple.VendorOf(words[1], r),
		OS:          triple.OSOf(words[2], r),
		Environment: triple.EnvironmentOf(words[3], r),
	}
	t.Format = cmp.Or(triple.FormatOf(words[3], r), triple.DefaultFormat(t.Arch, t.OS, r))
	return t
}

// normalizeTarget gives each part that is unknown in its own place the first word that suits it.
func normalizeTarget(text string, r release.Release) Target {
	t := parseTarget(text, r)
	var format triple.Format
	for word := range strings.SplitSeq(text, "-") {
		arch := triple.ArchOf(word, r)
		if arch != triple.ArchUnknown && t.Arch == triple.ArchUnknown {
			t.ArchWord, t.Arch, t.SubArch = word, arch, triple.SubArchOf(word, r)
		}
		system, environment := triple.Shorthand(word)
		t.Vendor = cmp.Or(t.Vendor, triple.VendorOf(word, r))
		t.OS = cmp.Or(t.OS, triple.OSOf(word, r), system)
		t.Environment = cmp.Or(t.Environment, triple.EnvironmentOf(word, r), environment)
		if arch == triple.ArchUnknown {
			format = cmp.Or(triple.FormatOf(word, r), format)
		}
	}
	t.Format = cmp.Or(format, triple.DefaultFormat(t.Arch, t.OS, r))
	return t
}
