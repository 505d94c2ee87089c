// Command import writes the intrinsics of LLVM releases into spec/intrinsics,
// in place of what is there for those releases:
//
//	llvm-tblgen --dump-json -I DIR/include DIR/include/llvm/IR/Intrinsics.td > 22.json
//	go run ./gen/import [-spec DIR] 22=22.json ...
//
// A file that does not end in .json is a listing. Each of its lines has an
// intrinsic's target, name, attributes and signature, with tabs between.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/llvet/llvet/gen/internal/model"
)

func main() {
	folder := flag.String("spec", "spec", "the `folder` of the specs")
	flag.Parse()
	if err := run(*folder, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(folder string, sources []string) error {
	if len(sources) == 0 {
		return fmt.Errorf("name a release and its dump, as in 22=intrinsics.json")
	}
	spec, err := model.Load(os.DirFS(folder))
	if err != nil {
		return err
	}
	all := tableOf(spec)
	for _, source := range sources {
		name, file, _ := strings.Cut(source, "=")
		release := releaseNamed(spec, name)
		if release == 0 {
			return fmt.Errorf("%s: add the release %q to releases.yaml first", source, name)
		}
		data, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		var found []intrinsic
		if filepath.Ext(file) == ".json" {
			found, err = readDump(data, spec.KindByKeyword("x86_mmx").Releases&release != 0)
		} else {
			found, err = readListing(string(data))
		}
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		if len(found) == 0 {
			return fmt.Errorf("%s holds no intrinsics", file)
		}
		all.replace(release, found)
	}
	for target, text := range all.files(spec) {
		if err := os.WriteFile(filepath.Join(folder, "intrinsics", target+".yaml"), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func releaseNamed(spec *model.Spec, name string) model.Releases {
	for i, known := range spec.ReleaseNames() {
		if known == name {
			return 1 << (i + 1) & spec.SupportedSet()
		}
	}
	return 0
}

func readListing(text string) (all []intrinsic, err error) {
	for line := range strings.Lines(text) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if len(fields) != 4 {
			return nil, fmt.Errorf("line %d does not have a target, a name, attributes and a signature", len(all)+1)
		}
		all = append(all, intrinsic{group{fields[0], fields[3], fields[2]}, fields[1]})
	}
	return all, nil
}
