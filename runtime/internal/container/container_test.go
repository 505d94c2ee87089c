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

func coffWith(content string) string {
	section := pe.SectionHeader32{SizeOfRawData: uint32(len(content)), PointerToRawData: 60}
	copy(section.Name[:], ".llvmbc")
	return encoded(pe.FileHeader{Machine: pe.IMAGE_FILE_MACHINE_AMD64, NumberOfSections: 1}) + encoded(section) + content + strings.Repeat("\x00", 64)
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
		{"COFF", coffWith(one), ".llvmbc=1"},
		{"GNU archive", archiveMagic + member("/", one) + member("//", "first-long-name.o/\nsecond-long-name.o/\n") + member("odd.txt/", "x") +
			member("/19", elfWith(".llvmbc", one)) + member("b.bc/", two), "second-long-name.o:.llvmbc=1|b.bc=2"},
		{"BSD archive", archiveMagic + member("#1/12", "__.SYMDEF\x00\x00\x00"+one) + member("#1/8", "a b.bc\x00\x00"+wrapped(one)) + member("c.bc", two), "a b.bc=1|c.bc=2"},
		{"archive of machine code", archiveMagic + member("a.o/", elfWith(".text", "")), "!the archive has no LLVM bitcode"},
		{"short member", archiveMagic + member("a.bc/", one) + member("b.bc/", two)[:70], "a.bc=1|b.bc!the archive is cut off"},
		{"short header", archiveMagic + "a.bc/", "!the archive is cut off"},
		{"bad header", archiveMagic + strings.Repeat("x", 70), "!the archive has no member's header at byte 8"},
		{"thin archive", thinMagic, "!a thin archive"},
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

func FuzzOpen(f *testing.F) {
	for _, c := range samples {
		f.Add(c.data)
	}
	f.Fuzz(func(t *testing.T, data string) {
		total := 0
		for _, part := range Open(data) {
			if total += len(part.Bitcode); part.Err == nil && !strings.HasPrefix(part.Bitcode, bitstream.Magic) {
				t.Errorf("the part %q is not bitcode", part.Name)
			}
		}
		if total > len(data) {
			t.Errorf("%d bytes gave parts of %d", len(data), total)
		}
	})
}
