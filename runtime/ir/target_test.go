package ir_test

import (
	"fmt"
	"testing"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
)

func TestTargets(t *testing.T) {
	spell := func(t ir.Target) string { return fmt.Sprint(t.Arch, t.Vendor, t.OS, t.Environment, t.Format) }
	for _, c := range []struct{ release, triple, written, normal string }{
		{"22", "", "unknown unknown unknown unknown elf", ""},
		{"22", "arm64-apple-macosx14.0.0", "aarch64 apple macosx unknown macho", ""},
		{"22", "i786-pc-windows-msvc-elf", "i386 pc windows msvc elf", ""},
		{"22", "thumbv7eb-none-linux-musleabihf", "thumbeb unknown linux musleabihf elf", ""},
		{"22", "powerpc64-ibm-aix7.2", "powerpc64 ibm aix unknown xcoff", ""},
		{"22", "amdgcnx-amd-amdhsa", "unknown amd amdhsa unknown elf", ""},
		{"19", "mipsel-pc-windows", "mipsel pc windows unknown elf", ""},
		{"20", "mipsel-pc-windows", "mipsel pc windows unknown coff", ""},
		{"22", "x86_64-linux-gnu", "x86_64 unknown unknown unknown elf", "x86_64 unknown linux gnu elf"},
		{"22", "x86_64-w64-mingw32", "x86_64 unknown unknown unknown elf", "x86_64 unknown windows gnu coff"},
	} {
		r, _ := release.Parse(c.release)
		m := ir.NewModule(r)
		m.Triple = c.triple
		if c.normal == "" {
			c.normal = c.written
		}
		if written, normal := spell(m.Target()), spell(m.NormalTarget()); written != c.written || normal != c.normal {
			t.Errorf("%q on %s is %q and %q, want %q and %q", c.triple, c.release, written, normal, c.written, c.normal)
		}
	}
}
