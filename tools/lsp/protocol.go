package lsp

import "encoding/json"

// The parts of the Language Server Protocol 3.17 that the server uses.

// position counts lines from 0, and characters in UTF-16 code units.
type position struct {
	Line      uint32 `json:"line"`
	Character uint32 `json:"character"`
}

type textRange struct {
	Start position `json:"start"`
	End   position `json:"end"`
}

type location struct {
	URI   string    `json:"uri"`
	Range textRange `json:"range"`
}

type documentID struct {
	URI     string `json:"uri"`
	Version int    `json:"version"`
}

type initializeParams struct {
	ProcessID    int
	Capabilities clientCapabilities
}

type openParams struct {
	TextDocument struct {
		documentID
		Text string
	}
}

type changeParams struct {
	TextDocument   documentID
	ContentChanges []change
}

// change replaces a range or, without one, the whole text.
type change struct {
	Range *textRange
	Text  string
}

// query holds the parameters of any request about a document. Each method has some of them.
type query struct {
	TextDocument documentID
	Position     position
	Range        textRange
	NewName      string
	Context      struct {
		IncludeDeclaration bool
		Only               []string
	}
	Item callItem
}

type diagnostic struct {
	Range    textRange `json:"range"`
	Severity int       `json:"severity"`
	Code     string    `json:"code,omitempty"`
	Source   string    `json:"source"`
	Message  string    `json:"message"`
	Related  []related `json:"relatedInformation,omitempty"`
}

// The severities of diagnostics, which are also the types of messages.
const (
	severityError = iota + 1
	severityWarning
	severityInformation
)

type related struct {
	Location location `json:"location"`
	Message  string   `json:"message"`
}

type publishParams struct {
	URI         string       `json:"uri"`
	Version     int          `json:"version"`
	Diagnostics []diagnostic `json:"diagnostics"`
}

type messageParams struct {
	Type    int    `json:"type"`
	Message string `json:"message"`
}

type textEdit struct {
	Range   textRange `json:"range"`
	NewText string    `json:"newText"`
}

type workspaceEdit struct {
	Changes         map[string][]textEdit `json:"changes,omitempty"`
	DocumentChanges []documentEdit        `json:"documentChanges,omitempty"`
}

type documentEdit struct {
	TextDocument documentID `json:"textDocument"`
	Edits        []textEdit `json:"edits"`
}

type codeAction struct {
	Title       string        `json:"title"`
	Kind        string        `json:"kind"`
	Diagnostics []diagnostic  `json:"diagnostics,omitempty"`
	IsPreferred bool          `json:"isPreferred,omitempty"`
	Edit        workspaceEdit `json:"edit"`
}

type highlight struct {
	Range textRange `json:"range"`
	Kind  int       `json:"kind"`
}

// The kinds of highlight.
const (
	highlightRead  = 2
	highlightWrite = 3
)

type symbol struct {
	Name           string    `json:"name"`
	Detail         string    `json:"detail,omitempty"`
	Kind           int       `json:"kind"`
	Range          textRange `json:"range"`
	SelectionRange textRange `json:"selectionRange"`
	Children       []symbol  `json:"children,omitempty"`
}

// flatSymbol is for a client that takes no tree of symbols.
type flatSymbol struct {
	Name      string   `json:"name"`
	Kind      int      `json:"kind"`
	Location  location `json:"location"`
	Container string   `json:"containerName,omitempty"`
}

type callItem struct {
	symbol
	URI string `json:"uri"`
}

// calls has From for incoming calls, and To for outgoing ones.
type calls struct {
	From       *callItem   `json:"from,omitempty"`
	To         *callItem   `json:"to,omitempty"`
	FromRanges []textRange `json:"fromRanges"`
}

type fold struct {
	StartLine uint32 `json:"startLine"`
	EndLine   uint32 `json:"endLine"`
}

type markup struct {
	Kind  string `json:"kind"`
	Value string `json:"value"`
}

type hover struct {
	Contents markup    `json:"contents"`
	Range    textRange `json:"range"`
}

type renameTarget struct {
	Range       textRange `json:"range"`
	Placeholder string    `json:"placeholder"`
}

type completionList struct {
	IsIncomplete bool             `json:"isIncomplete"`
	Items        []completionItem `json:"items"`
}

type completionItem struct {
	Label  string `json:"label"`
	Kind   int    `json:"kind"`
	Detail string `json:"detail,omitempty"`
	// Documentation is markup or, for a client that names no kind of that, a string.
	Documentation json.RawMessage `json:"documentation,omitempty"`
	SortText      string          `json:"sortText"`
	TextEdit      textEdit        `json:"textEdit"`
}

type inlayHint struct {
	Position     position `json:"position"`
	Label        string   `json:"label"`
	PaddingLeft  bool     `json:"paddingLeft,omitempty"`
	PaddingRight bool     `json:"paddingRight,omitempty"`
}

type semanticTokens struct {
	Data []uint32 `json:"data"`
}
