package ir

// Live says which values and nodes a loaded module leads to. Edits leave others behind in its arrays.
type Live struct {
	Values, Nodes []bool

	m             *Module
	pendingValues []ValueID
	pendingNodes  []MetadataID
}

// FindLive walks the whole module, but for the bodies of bitcode that could not be read.
func (m *Module) FindLive() *Live {
	l := &Live{Values: make([]bool, m.Values.Len()), Nodes: make([]bool, m.Nodes.Len()), m: m}
	for global := range m.AllGlobals() {
		if !m.Undeclared[global.ID] {
			l.addValue(global.ID)
		}
		if b := global.Body(); b != nil && !(m.Bitcode && m.Unread[global.ID]) {
			for v := range m.Statements(b) {
				l.addValue(v.ID)
				l.follow()
			}
		}
	}
	for _, list := range m.Named {
		for _, id := range list.Nodes {
			l.addNode(id)
		}
	}
	l.follow()
	return l
}

func (l *Live) addValue(id ValueID) {
	if !l.Values[id] {
		l.Values[id], l.pendingValues = true, append(l.pendingValues, id)
	}
}

func (l *Live) addNode(id MetadataID) {
	if !l.Nodes[id] {
		l.Nodes[id], l.pendingNodes = true, append(l.pendingNodes, id)
	}
}

// follow adds all that the pending values and nodes lead to.
func (l *Live) follow() {
	for len(l.pendingValues)+len(l.pendingNodes) > 0 {
		if last := len(l.pendingValues) - 1; last >= 0 {
			v := l.m.Value(l.pendingValues[last])
			l.pendingValues = l.pendingValues[:last]
			l.followValue(v)
			continue
		}
		last := len(l.pendingNodes) - 1
		node := l.m.Metadata(l.pendingNodes[last])
		l.pendingNodes = l.pendingNodes[:last]
		l.addValue(node.Value().ID)
		for _, ref := range node.Refs() {
			l.addNode(MetadataID(ref))
		}
	}
}

func (l *Live) followValue(v Value) {
	for _, use := range v.UseList() {
		l.addValue(use.Value)
	}
	for _, a := range v.Attachments() {
		l.addNode(a.Node)
	}
	l.addNode(v.Metadata().ID)
}
