// The types that most of the server's files name in their JSDoc.

type World = import('./world').World;
type Player = import('./entities/player').Player;
type Stack = import('./items/stacks').Stack;
