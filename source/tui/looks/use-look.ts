import { createContext, useContext } from 'react';
import { Look } from '../looks/look.js';

export const LookContext = createContext(new Look('felt', 3, false));

export const useLook = (): Look => useContext(LookContext);
