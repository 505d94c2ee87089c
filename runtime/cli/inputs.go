package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

const (
	stdinName = "<stdin>"
	// queued is how many results may wait, for each worker, for an earlier one to be written.
	queued = 16
	// patience is how long a run goes before it shows its progress.
	patience = time.Second
)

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
	if len(files) == 1 {
		return deliver(work(files[0]))
	}
	type job struct {
		path   string
		result chan Result
	}
	workers := runtime.GOMAXPROCS(0)
	jobs, results, stop := make(chan job, queued*workers), make(chan chan Result, queued*workers), make(chan struct{})
	defer close(stop)
	for range workers {
		go func() {
			for j := range jobs {
				j.result <- work(j.path)
			}
		}()
	}
	go func() {
		defer close(jobs)
		for _, path := range files {
			j := job{path, make(chan Result, 1)}
			select {
			case results <- j.result:
				jobs <- j
			case <-stop:
				return
			}
		}
	}()
	progress := newProgress(a, len(files))
	defer progress.clear()
	for done := range files {
		result := <-<-results
		if err := progress.around(done+1, func() error { return deliver(result) }); err != nil {
			return err
		}
	}
	return nil
}

// progress keeps a count of finished files on the last line of a terminal, during a long run.
type progress struct {
	*app
	total   int
	enabled bool
	shown   bool
	next    time.Time
}

func newProgress(a *app, total int) *progress {
	return &progress{app: a, total: total, enabled: isTerminal(a.stderr), next: time.Now().Add(patience)}
}

// around writes output without mixing it with the count.
func (p *progress) around(done int, write func() error) error {
	if err := write(); err != nil {
		return err
	}
	if p.terminal && p.stdout.Buffered() > 0 {
		p.clear()
		if err := p.stdout.Flush(); err != nil {
			return err
		}
	}
	if p.enabled && time.Now().After(p.next) {
		fmt.Fprintf(p.stderr, "\r%d of %d files", done, p.total)
		p.shown, p.next = true, time.Now().Add(patience/10)
	}
	return nil
}

func (p *progress) clear() {
	if p.shown {
		fmt.Fprint(p.stderr, "\r\x1b[K")
	}
	p.shown = false
}
