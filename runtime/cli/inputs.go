package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const stdinName = "<stdin>"

// expand replaces each folder by its .ll and .bc files, in order of their names.
// A path that cannot be read stays, so that its check says why.
func expand(paths []string) (files []string, err error) {
	if len(paths) == 0 {
		return nil, errors.New("name a file, a folder, or - for standard input; see llvet --help")
	}
	for _, path := range paths {
		if info, err := os.Stat(path); path == "-" || err != nil || !info.IsDir() {
			files = append(files, path)
			continue
		}
		before := len(files)
		// The separator makes the walk follow a link that the user has named.
		_ = filepath.WalkDir(path+string(filepath.Separator), func(name string, entry fs.DirEntry, err error) error {
			extension := strings.ToLower(filepath.Ext(name))
			if err != nil || (extension == ".ll" || extension == ".bc") && entry.Type()&^fs.ModeSymlink == 0 {
				files = append(files, name)
			}
			return nil
		})
		if len(files) == before && len(paths) == 1 {
			return nil, fmt.Errorf("%s holds no .ll or .bc file", path)
		}
	}
	return files, nil
}

// eachInput does work on the files of the paths in parallel, and delivers the results in order.
func eachInput[Result any](a *app, paths []string, work func(path string) Result, deliver func(Result) error) error {
	files, err := expand(paths)
	if err != nil {
		return err
	}
	return each(a, files, "file", work, deliver)
}
