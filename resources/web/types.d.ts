// What the server sends, as docs/playing-by-program.md describes it. Only the type checker reads this.

interface TableRequest {
  action: string;
  subject?: string;
  arguments?: object;
  value?: string | number | boolean;
  dice?: string;
  id?: string;
  seen?: { page: string; part: string; label: string; stamp?: number; unsure?: boolean };
}

interface Reply {
  ok: boolean;
  error?: string;
  rolled?: boolean;
}

interface Die {
  face: number;
  sides: number;
  look: string;
}

interface Control {
  kind: string;
  label: string;
  name?: string;
  hint?: string;
  tone?: string;
  ink?: string;
  request?: TableRequest;
  enabled?: boolean;
  active?: boolean;
  primary?: boolean;
  status?: boolean;
  brief?: boolean;
  prose?: boolean;
  stays?: boolean;
  submits?: boolean;
  sample_dice?: string;
  initials?: string;
  color?: number;
  groups?: Group[];

  value?: string | number | boolean;
  type?: string;
  min?: number;
  max?: number;
  choices?: { id: string; label: string }[];

  marked?: number;
  count?: number;
  fading?: number;
  out?: boolean;
  round?: boolean;
  pool?: boolean;
  doubling?: boolean;
  boxes?: string[];
  state?: string;
  motif?: string;
  chance?: number;
  version?: string;

  dice?: Die[];
  against_dice?: Die[];
  bonus?: string;
  against_bonus?: string;
}

interface Group {
  caption: string;
  controls: Control[];
}

interface Card {
  id: string;
  name: string;
  npc: boolean;
  absent: boolean;
  out?: boolean;
  has_turn: boolean;
  portrait?: string;
  initials: string;
  color: number;
  card: Group[];
  menu: Group[];
  downtime?: Group[];
}

interface View {
  about: { role: string; name: string; turn: string; evenings: number; steps: string[] };
  call?: { text: string; page: string; sight?: string; waits?: boolean; on_card?: boolean; calm?: boolean };
  done?: string;
  own?: Card;
  cards?: Card[];
  [part: string]: any;
}

/** An element that is kept for as long as its key is wanted. */
interface Kept extends HTMLElement {
  key?: string;
  source?: object;
  shown?: Control;
  partName?: string;
  typed?: boolean;
}

/** Makes an element once, and brings it up to date at each change. */
interface Item {
  key: string;
  make: () => Kept;
  update?: (element: Kept) => void;
  /** The piece of the view that it shows. While that is the same, there is nothing to update. */
  source?: object;
}

/** The same for one kind of control. */
interface Look {
  make: (control: Control) => Kept;
  update: (element: Kept, control: Control) => void;
}
