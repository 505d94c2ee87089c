package container

import (
	"debug/elf"
	"debug/macho"
	"debug/pe"
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/llvet/llvet/runtime/bitstream"
)

func stream(number uint64) string {
	var w bitstream.Writer
	w.Block(8, func() { w.Record(1, number) })
	return string(w.Bytes())
}

func encoded[T any](value T) string {
	data, err := binary.Append(nil, binary.LittleEndian, value)
	if err != nil {
		panic(err)
	}
	return string(data)
}

func wrapped(content string) string {
	return wrapperMagic + encoded([4]uint32{0, 20, uint32(len(content)), 7}) + content
}

func elfWith(name, content string) string {
	const header = 64
	names := "\x00" + name + "\x00"
	start := elf.Header64{Version: 1, Shoff: uint64(header + len(content) + len(names)), Shentsize: 64, Shnum: 3, Shstrndx: 2}
	copy(start.Ident[:], elf.ELFMAG+"\x02\x01\x01")
	return encoded(start) + content + names + encoded([]elf.Section64{
		{},
		{Name: 1, Type: uint32(elf.SHT_PROGBITS), Off: header, Size: uint64(len(content))},
		{Type: uint32(elf.SHT_STRTAB), Off: uint64(header + len(content)), Size: uint64(len(names))},
	})
}

func machoWith(cpu macho.Cpu, content string) string {
	const header, command = 32, 72 + 80
	section := macho.Section64{Size: uint64(len(content)), Offset: header + command}
	copy(section.Name[:], "__bitcode")
	copy(section.Seg[:], "__LLVM")
	return encoded(macho.FileHeader{Magic: macho.Magic64, Cpu: cpu, Ncmd: 1, Cmdsz: command}) + "\x00\x00\x00\x00" +
		encoded(macho.Segment64{Cmd: macho.LoadCmdSegment64, Len: command, Nsect: 1}) + encoded(section) + content
}

func universalOf(a, b string) string {
	header, _ := binary.Append(nil, binary.BigEndian, []uint32{macho.MagicFat, 2,
		uint32(macho.CpuAmd64), 0, 48, uint32(len(a)), 0, uint32(macho.CpuArm64), 0, uint32(48 + len(a)), uint32(len(b)), 0})
	return string(header) + a + b
}

// coffSection returns a table of one section, its content, and a table of strings that has .llvm.lto at 4.
func coffSection(at int, name, content string) string {
	section := pe.SectionHeader32{SizeOfRawData: uint32(len(content)), PointerToRawData: uint32(at + 40)}
	copy(section.Name[:], name)
	return encoded(section) + content + "\x0e\x00\x00\x00.llvm.lto\x00"
}

// coffAfter returns an object that follows a stub.
func coffAfter(stub string, machine uint16, name, content string) string {
	header := pe.FileHeader{Machine: machine, NumberOfSections: 1, PointerToSymbolTable: uint32(len(stub) + 60 + len(content) - 18), NumberOfSymbols: 1}
	return stub + encoded(header) + coffSection(len(stub)+20, name, content)
}

func coffWith(machine uint16, name, content string) string {
	return coffAfter("", machine, name, content)
}

func bigobjWith(name, content string) string {
	return "\x00\x00\xff\xff\x02\x00\x64\x86\x00\x00\x00\x00" + bigobjClass +
		encoded([7]uint32{4: 1, 5: uint32(96 + len(content) - 20), 6: 1}) + coffSection(56, name, content)
}

// wasmWith pads the length of its custom section to five bytes, as LLVM does.
func wasmWith(name, content string) string {
	custom := string(rune(len(name))) + name + content
	return "\x00asm\x01\x00\x00\x00" + "\x01\x01\x00" + "\x00" + string([]byte{byte(len(custom)) | 0x80}) + "\x80\x80\x80\x00" + custom
}

func member(name, content string) string {
	return fmt.Sprintf("%-16s%-32s%-10d`\n%s%s", name, "0", len(content), content, "\n"[:len(content)%2])
}

// samples gives each part as its name, then = and the number of its stream, or ! and the start of its error.
var samples = func() []struct{ name, data, want string } {
	one, two := stream(1), stream(2)
	return []struct{ name, data, want string }{
		{"text", "define void @f()", ""},
		{"text that starts like COFF", "MZ is no keyword", ""},
		{"bare bitcode", one, ""},
		{"wrapper", wrapped(one) + "\x00\x00\x00\x00", "=1"},
		{"short wrapper", wrapperMagic + "\x00", "!the bitcode's wrapper header is unsound: it is cut off"},
		{"wrapper past the end", wrapped(one)[:28], "!the bitcode's wrapper header is unsound: it promises"},
		{"wrapper of something else", wrapped("text"), "!the bitcode's wrapper header is unsound: no bitcode"},
		{"ELF", elfWith(".llvmbc", one), ".llvmbc=1"},
		{"fat LTO", elfWith(".llvm.lto", two), ".llvm.lto=2"},
		{"linked ELF", elfWith(".llvmbc", one+two+"\x00\x00\x00\x00"+one), ".llvmbc:1=1|.llvmbc:2=2|.llvmbc:3=1"},
		{"marker", elfWith(".llvmbc", "\x00"), "!the object file has no LLVM bitcode"},
		{"machine code", elfWith(".text", one), "!the object file has no LLVM bitcode"},
		{"section of something else", elfWith(".llvmbc", "xar!"), ".llvmbc!the section has something other"},
		{"short ELF", elfWith(".llvmbc", one)[:90], "!the object file is cut off"},
		{"Mach-O", machoWith(macho.CpuArm64, wrapped(one)), "__LLVM,__bitcode=1"},
		{"short Mach-O", machoWith(macho.CpuArm64, one)[:190], "__LLVM,__bitcode!the object file is cut off"},
		{"universal", universalOf(machoWith(macho.CpuAmd64, one), wrapped(two)), "amd64.0:__LLVM,__bitcode=1|arm64.0=2"},
		{"universal archive", universalOf("", archiveMagic+member("a.bc", one)), "arm64.0:a.bc=1"},
		{"short universal", universalOf(one, two)[:50], "amd64.0!the universal file is cut off"},
		{"Java class", "\xca\xfe\xba\xbe\x00\x00\x00\x41", ""},
		{"COFF", coffWith(pe.IMAGE_FILE_MACHINE_AMD64, ".llvmbc", one), ".llvmbc=1"},
		{"ARM64EC", coffWith(0xa641, ".llvmbc", one), ".llvmbc=1"},
		{"COFF for any machine", coffWith(0, ".llvmbc", one), ".llvmbc=1"},
		{"text after zeros", "\x00\x00define void @f() { ret void }", ""},
		{"long COFF name", coffWith(0xa641, "/4", one), ".llvm.lto=1"},
		{"COFF name in base 64", coffWith(0xa641, "//AAAAAE", one), ".llvm.lto=1"},
		{"lost COFF name", coffWith(0xa641, "/99", one), "!the object file is damaged"},
		{"short COFF", coffWith(0xa641, ".llvmbc", one)[:40], "!the object file is cut off"},
		{"PE", coffAfter("MZ"+strings.Repeat("\x00", 58)+"\x40\x00\x00\x00PE\x00\x00", 0x8664, ".llvmbc", one), ".llvmbc=1"},
		{"bigobj", bigobjWith("/4", two), ".llvm.lto=2"},
		{"short bigobj", bigobjWith(".llvmbc", two)[:70], "!the object file is cut off"},
		{"WebAssembly", wasmWith(".llvmbc", one), ".llvmbc=1"},
		{"WebAssembly without bitcode", wasmWith("name", one), "!the object file has no LLVM bitcode"},
		{"short WebAssembly", wasmWith(".llvmbc", one)[:30], "!the object file is cut off"},
		{"offloading section", elfWith(".llvm.offloading", "\x10\xff\x10\xad"), ".llvm.offloading!the section has something other"},
		{"bundle section", elfWith("__CLANG_OFFLOAD_BUNDLE__hip", one), "__CLANG_OFFLOAD_BUNDLE__hip=1"},
		{"archive of objects", archiveMagic + member("w.o/", wasmWith(".llvmbc", one)) + member("e.o/", coffWith(0xa641, ".llvmbc", two)) +
			member("b.o/", bigobjWith(".llvmbc", one)), "w.o:.llvmbc=1|e.o:.llvmbc=2|b.o:.llvmbc=1"},
		{"archive with imports and data", archiveMagic + member("/<ECSYMBOLS>/", "\x4c\x01\x00\x00") + member("x.dll/", "\x00\x00\xff\xff\x00\x00\x64\x86foo\x00") +
			member("zeros/", strings.Repeat("\x00", 99)) + member("lib.rmeta/", "rust\x00\x00\x00\x0a") + member("a.bc/", one), "a.bc=1"},
		{"nested archive", archiveMagic + member("a.bc/", one) + member("in.a/", archiveMagic), "a.bc=1|in.a!this is an archive inside"},
		{"nested universal", archiveMagic + member("u.o/", universalOf(one, two)), "u.o!this is a universal file inside"},
		{"GNU archive", archiveMagic + member("/", one) + member("//", "first-long-name.o/\nsecond-long-name.o/\n") + member("odd.txt/", "x") +
			member("/19", elfWith(".llvmbc", one)) + member("b.bc/", two), "second-long-name.o:.llvmbc=1|b.bc=2"},
		{"BSD archive", archiveMagic + member("#1/12", "__.SYMDEF\x00\x00\x00"+one) + member("#1/8", "a b.bc\x00\x00"+wrapped(one)) + member("c.bc", two), "a b.bc=1|c.bc=2"},
		{"archive of machine code", archiveMagic + member("a.o/", elfWith(".text", "")), "!the archive has no LLVM bitcode"},
		{"short member", archiveMagic + member("a.bc/", one) + member("b.bc/", two)[:70], "a.bc=1|b.bc!the archive is cut off"},
		{"short header", archiveMagic + "a.bc/", "!the archive is cut off"},
		{"bad header", archiveMagic + strings.Repeat("x", 70), "!the archive has no member's header at byte 8"},
	}
}()

func TestOpen(t *testing.T) {
	numbers := map[string]string{stream(1): "1", stream(2): "2"}
	for _, c := range samples {
		var parts []string
		for _, part := range Open(c.data) {
			if part.Err != nil {
				parts = append(parts, part.Name+"!"+part.Err.Error())
			} else {
				parts = append(parts, part.Name+"="+numbers[part.Bitcode])
			}
		}
		got := strings.Join(parts, "|")
		if strings.Contains(c.want, "!") {
			got = got[:min(len(got), len(c.want))]
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s:\n%s", c.name, diff)
		}
	}
}

func TestWhatIsNotOpenedIsNamed(t *testing.T) {
	for start, name := range map[string]string{
		"!<thin>\n": "thin archive", "<bigaf>\n": "AIX big archive", "\x01\xdf": "XCOFF", "\x01\xf7": "XCOFF", "\x03\xf0\x00": "GOFF",
		"\xca\xfe\xba\xbf": "64-bit universal", "\x10\xff\x10\xad": "offload binary", "__CLANG_OFFLOAD_BUNDLE__": "offload bundle",
		"CCOB": "offload bundle", "DXBC": "DirectX", "\x03\x02\x23\x07": "SPIR-V", "\x50\xed\x55\xba": "CUDA", "\x00asm\x0d\x00\x01\x00": "component",
	} {
		file := start + strings.Repeat("\x00", 40)
		for _, data := range []string{file, archiveMagic + member("x.o/", file) + member("a.bc/", stream(1)), universalOf(file, stream(1))} {
			parts := Open(data)
			if len(parts) == 0 || parts[0].Err == nil || !strings.Contains(parts[0].Err.Error(), name) {
				t.Errorf("%q: want an error that says %q, got %v", data, name, parts)
			}
		}
	}
}

func FuzzOpen(f *testing.F) {
	for _, c := range samples {
		f.Add(c.data)
	}
	f.Fuzz(func(t *testing.T, data string) {
		total := 0
		for _, part := range Open(data) {
			total += len(part.Bitcode)
			if part.Err == nil && !strings.HasPrefix(part.Bitcode, bitstream.Magic) {
				t.Errorf("the part %q is not bitcode", part.Name)
			}
		}
		if total > len(data) {
			t.Errorf("%d bytes gave parts of %d", len(data), total)
		}
	})
}
