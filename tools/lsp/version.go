package lsp

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/verify"
	"github.com/llvet/llvet/tools/editor"
	"github.com/llvet/llvet/tools/settings"
)

// version is a document between two edits. It is checked at once, and loaded when a request needs that.
type version struct {
	documentID
	text
	// holders counts the requests about it, and one more until it is outdated. After the last, ctx ends.
	holders atomic.Int32
	ctx     context.Context
	cancel  context.CancelFunc

	// checking ends when nobody wants the findings. fixesAsked, which is for the reading goroutine, says that a request does.
	checking     context.Context
	stopChecking context.CancelFunc
	fixesAsked   bool
	// checked is closed when settings and result are set, or never will be.
	checked  chan struct{}
	settings *settings.File
	result   settings.Result

	// currency guards outdated.
	currency sync.Mutex
	outdated bool

	// loaded is closed when file or loadErr is set.
	startLoad sync.Once
	loaded    chan struct{}
	file      *editor.File
	loadErr   error
}

func newVersion(ctx context.Context, id documentID, content text) *version {
	v := &version{documentID: id, text: content, checked: make(chan struct{}), loaded: make(chan struct{})}
	v.ctx, v.cancel = context.WithCancel(ctx)
	v.checking, v.stopChecking = context.WithCancel(v.ctx)
	v.hold()
	return v
}

func (v *version) hold() { v.holders.Add(1) }

func (v *version) release() {
	if v.holders.Add(-1) == 0 {
		v.cancel()
	}
}

// outdate ends the work that no request waits for.
func (v *version) outdate() {
	v.currency.Lock()
	v.outdated = true
	v.currency.Unlock()
	if !v.fixesAsked {
		v.stopChecking()
	}
	v.release()
}

// ifCurrent does something before the version is outdated, or else not at all.
func (v *version) ifCurrent(do func()) (done bool) {
	v.currency.Lock()
	defer v.currency.Unlock()
	if !v.outdated {
		do()
	}
	return !v.outdated
}

// options returns those to load a version with. Faulty settings do not keep a user from reading it.
func (v *version) options() verify.Options {
	if v.settings == nil {
		return verify.Options{Release: release.Newest}
	}
	options := v.settings.Options
	options.TryOtherRelease = false
	return options
}

// load returns a version's module, which all its requests share. Findings come first, so it waits for them.
func (s *server) load(ctx context.Context, v *version) (*editor.File, error) {
	v.startLoad.Do(func() {
		s.work.Go(func() {
			defer close(v.loaded)
			<-v.checked
			s.loading.Lock()
			defer s.loading.Unlock()
			if v.loadErr = v.ctx.Err(); v.loadErr != nil {
				return
			}
			v.loadErr = s.guarded(func() (err error) {
				v.file, err = editor.Load(v.ctx, v.content, v.options())
				return err
			})
		})
	})
	if err := await(ctx, v.loaded); err != nil {
		return nil, err
	}
	return v.file, v.loadErr
}

func await(ctx context.Context, done <-chan struct{}) error {
	select {
	case <-done:
	case <-ctx.Done():
	}
	return context.Cause(ctx)
}
