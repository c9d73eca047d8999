declare module 'three/orbit' {
  export { OrbitControls } from 'three/examples/jsm/controls/OrbitControls.js';
}
